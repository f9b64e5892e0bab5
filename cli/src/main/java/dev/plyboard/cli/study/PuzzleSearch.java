package dev.plyboard.cli.study;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.engine.puzzle.Puzzle;
import dev.plyboard.engine.puzzle.PuzzleDrafts;
import dev.plyboard.engine.puzzle.PuzzleMaker;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.review.AnalystPool;
import dev.plyboard.engine.review.GameReview;
import dev.plyboard.engine.review.Judgement;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Goes through the games of a file, and makes puzzles of them. */
record PuzzleSearch(Source source, Optional<String> name, AnalystOptions analyst, Console console) {

    /** Each mistake is checked again as it becomes a puzzle, so the review may be brief. */
    private static final Duration TIME_A_GAME = Duration.ofSeconds(15);

    enum Source {
        MISTAKES,
        WINS
    }

    /** A game that cannot be used is named and passed over, unless no game can be used. */
    List<Puzzle<?, ?>> in(Iterator<Reading> games) {
        List<Puzzle<?, ?>> puzzles = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        int used = 0;
        while (games.hasNext()) {
            Reading game = games.next();
            try {
                Replay<?, ?> replay = game.orElseThrow();
                Set<Side> sides = sidesIn(replay.tree());
                if (!sides.isEmpty()) {
                    List<? extends Puzzle<?, ?>> found = in(replay, sides, game.index());
                    console.line("Game %d: %s", game.index(), PlainText.count(found.size(), "puzzle"));
                    puzzles.addAll(found);
                    used++;
                }
            } catch (BadInputException refused) {
                String place = game.replay().isEmpty() ? "" : game.source() + ", game " + game.index() + ": ";
                refusals.add(place + refused.getMessage());
            }
        }
        if (used == 0) {
            throw new BadInputException(
                    refusals.isEmpty()
                            ? "no player's name holds '" + PlainText.excerpt(name.orElse("")) + "'"
                            : refusals.get(0));
        }
        refusals.forEach(refusal -> console.warn(PlainText.line(refusal)));
        return puzzles;
    }

    /** Those that the name fits, as a side's own or as part of its player's. */
    private Set<Side> sidesIn(GameTree<?, ?> tree) {
        Narrator<?, ?> narrator = new Narrator<>(tree.game());
        String wanted = Spelling.normalise(name.orElse(""));
        return narrator.sides().stream()
                .filter(side -> narrator.id(side).equals(wanted)
                        || Spelling.normalise(tree.playerOf(side)).contains(wanted))
                .collect(Collectors.toSet());
    }

    private <B extends Board, M extends Move> List<Puzzle<B, M>> in(Replay<B, M> replay, Set<Side> sides, int index) {
        AnalystPool<B, M> pool = analyst.pool(replay.tree().game());
        PuzzleMaker<B, M> maker = new PuzzleMaker<>(pool);
        if (source == Source.WINS) {
            return maker.winsBefore(replay.end(), sides);
        }
        try (ProgressBar bar = console.progress("game " + index, 1)) {
            List<Judgement<B, M>> own = new GameReview<>(replay.end(), pool)
                    .run(TIME_A_GAME, bar::update).stream()
                            .filter(move -> sides.contains(move.side()))
                            .toList();
            return PuzzleDrafts.ofMistakes(own, replay.tree().tags()).stream()
                    .flatMap(draft -> maker.complete(draft).stream())
                    .toList();
        }
    }
}
