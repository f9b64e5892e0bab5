package dev.plyboard.engine.comparison;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Seeded games of the model, which between them meet as many of its rules as random play can. */
public final class ModelGames<B extends Board, M extends Move> {
    private static final int LONGEST_GAME = 3000;
    private static final int FEWEST_GAMES = 3;
    private static final int TRIES_FOR_AN_ENDING = 8;
    private static final int REFUSALS_TRIED = 10;

    /** What a position costs to compare beyond its moves and pieces, in the same unit. */
    private static final int OVERHEAD = 30;

    private final LocalGame<B, M> model;
    private final Game<B, M> game;
    private final Rules<B, M> rules;
    private final Dice dice;

    /** Even play seldom fills a board, and seldom takes a win that is there. */
    private enum Manner {
        EVEN,
        PROLONGING,
        FINISHING
    }

    public ModelGames(LocalGame<B, M> model, long seed) {
        this.model = model;
        game = model.game();
        rules = game.rules();
        dice = new Dice(seed);
    }

    /**
     * Games from the start, until so many are played or they hold so much work: a unit for each move and piece of each position.
     *
     * @param withEndings whether each is followed by its last move alone, from the position as text. That lets the end
     *     of a game be judged in an implementation that goes wrong earlier
     */
    public List<ModelGame> play(int most, long effort, boolean withEndings) {
        List<ModelGame> games = new ArrayList<>();
        Set<MoveLine> lines = new HashSet<>();
        long spent = 0;
        for (int round = 0; round < most && (round < FEWEST_GAMES || spent < effort); round++) {
            MoveLine line = randomLine(Manner.values()[round % Manner.values().length]);
            spent += OVERHEAD;
            if (lines.add(line)) {
                ModelGame played = along(line);
                games.add(played);
                spent += played.positions().stream()
                        .map(ModelGame.Expected::snapshot)
                        .mapToLong(
                                at -> OVERHEAD + at.legal().size() + at.cells().size())
                        .sum();
                if (withEndings) {
                    endingOf(line).map(this::along).ifPresent(games::add);
                }
            }
        }
        return games;
    }

    /** The model's answers along a line and one more move, which may be one that it refuses. */
    public ModelGame trying(MoveLine line, String move) {
        Optional<String> rule = model.refusal(model.boardAt(line), move);
        if (rule.isEmpty()) {
            return along(line.then(move));
        }
        List<ModelGame.Expected> positions = new ArrayList<>(along(line).positions());
        Snapshot last = positions.remove(positions.size() - 1).snapshot();
        boolean isRule = !last.hasEnded() && !rule.get().equals(Violation.MALFORMED);
        positions.add(new ModelGame.Expected(last, isRule ? Map.of(move, rule.get()) : Map.of()));
        return new ModelGame(line, positions);
    }

    /** The model's answers along a line. */
    private ModelGame along(MoveLine line) {
        List<ModelGame.Expected> positions = new ArrayList<>();
        List<String> earlier = new ArrayList<>();
        for (int ply = 0; ply <= line.moves().size(); ply++) {
            MoveLine here = line.upTo(ply);
            Snapshot snapshot = model.at(here, List.of());
            if (!snapshot.faults().isEmpty()) {
                throw new BadInputException("the rules of " + game.id() + " "
                        + snapshot.faults().values().iterator().next() + " " + PlainText.excerpt(here.inWords())
                        + "; 'plyboard check' finds a short example");
            }
            List<String> legal = List.copyOf(snapshot.legal().keySet());
            positions.add(new ModelGame.Expected(
                    snapshot, legal.isEmpty() ? Map.of() : refusals(model.boardAt(here), legal, earlier)));
            legal.stream().skip(dice.below(Math.max(1, legal.size()))).limit(2).forEach(earlier::add);
        }
        return new ModelGame(line, positions);
    }

    private Optional<MoveLine> endingOf(MoveLine line) {
        int last = line.moves().size() - 1;
        return game.<Positions<B>>capability(Positions.class)
                .filter(positions -> last > 0)
                .map(positions -> new MoveLine(
                        positions.writePosition(model.boardAt(line.upTo(last))),
                        List.of(line.moves().get(last))));
    }

    private MoveLine randomLine(Manner manner) {
        List<String> texts = new ArrayList<>();
        B board = rules.start();
        try {
            while (texts.size() < LONGEST_GAME && rules.outcome(board).isEmpty()) {
                Watchdog.beat();
                M move = choose(board, manner);
                texts.add(game.notation().write(board, move));
                board = rules.play(board, move);
            }
        } catch (RuntimeException e) {
            throw BrokenRulesException.on(game, board, Optional.empty(), e);
        }
        return new MoveLine("", texts);
    }

    private M choose(B board, Manner manner) {
        List<M> moves = rules.legalMoves(board);
        Optional<Chance<B, M>> rolling = Chance.in(game).filter(chance -> chance.isChanceTurn(board));
        if (rolling.isPresent()) {
            return Chance.draw(rolling.get(), board, moves, dice);
        }
        for (int tries = 0; manner != Manner.EVEN && tries < TRIES_FOR_AN_ENDING; tries++) {
            M move = any(moves);
            if (rules.outcome(rules.play(board, move)).isPresent() == (manner == Manner.FINISHING)) {
                return move;
            }
        }
        return game.<RandomPlay<B, M>>capability(RandomPlay.class)
                .map(policy -> policy.randomMove(board, dice))
                .orElseGet(() -> any(moves));
    }

    /** Near misses, at most one for each rule: moves that were legal earlier, cells, and legal moves with another last cell. */
    private Map<String, String> refusals(B board, List<String> legal, List<String> earlier) {
        List<String> cells = game.view(board).places().stream()
                .map(place -> game.notation().name(place.target()))
                .toList();
        Map<String, String> refused = new TreeMap<>();
        for (int tries = 0; tries < REFUSALS_TRIED; tries++) {
            String text = tries % 3 == 0 && !earlier.isEmpty()
                    ? any(earlier)
                    : tries % 3 == 1 ? any(cells) : redirected(board, any(legal), any(cells));
            model.refusal(board, text)
                    .filter(rule -> !rule.equals(Violation.MALFORMED) && !refused.containsValue(rule))
                    .ifPresent(rule -> refused.put(text, rule));
        }
        return refused;
    }

    private String redirected(B board, String legal, String cell) {
        List<Cell> path = model.read(board, legal).path();
        String last = path.isEmpty() ? legal : game.notation().name(path.get(path.size() - 1));
        int at = legal.lastIndexOf(last);
        return at < 0 ? cell : legal.substring(0, at) + cell + legal.substring(at + last.length());
    }

    private <T> T any(List<T> choices) {
        return choices.get(dice.below(choices.size()));
    }
}
