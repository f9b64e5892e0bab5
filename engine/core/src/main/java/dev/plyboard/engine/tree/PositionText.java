package dev.plyboard.engine.tree;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A position as text, for every game. One without {@link Positions} is written as "start" and the moves since. */
public final class PositionText {
    private static final String START = "start";

    /** With a side's name, stands among the moves where that side left and the others played on. */
    private static final String LEAVES = "out:";

    private PositionText() {}

    public static <B extends Board, M extends Move> String write(Node<B, M> node) {
        Optional<Positions<B>> positions = node.game().capability(Positions.class);
        if (positions.isPresent()) {
            return positions.get().writePosition(node.board());
        }
        Stream<String> moves = node.path().stream()
                .flatMap(step -> step
                        .moveText(node.game().notation())
                        .or(() -> step.step()
                                .loser()
                                .filter(side -> step.outcome().isEmpty())
                                .map(side -> LEAVES + new Narrator<>(node.game()).id(side)))
                        .stream());
        return Stream.concat(Stream.of(START), moves).collect(Collectors.joining(" "));
    }

    /** A new game whose main line ends in this position, under a choice filled out by what the text implies. */
    public static <B extends Board, M extends Move> GameTree<B, M> read(Game<B, M> game, Choice choice, String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
        List<String> words = List.of(text.split("\\s+"));
        if (words.get(0).equalsIgnoreCase(START)) {
            return fromMoves(choice.applyTo(game), words.subList(1, words.size()));
        }
        Choice implied = new Choice(
                Optional.empty(),
                positions(new Choice(choice.variant(), Map.of()).applyTo(game), text)
                        .optionsImpliedBy(text));
        Game<B, M> chosen = choice.over(implied).applyTo(game);
        return new GameTree<>(chosen, positions(chosen, text).readPosition(text));
    }

    private static <B extends Board> Positions<B> positions(Game<B, ?> game, String text) {
        Optional<Positions<B>> positions = game.capability(Positions.class);
        return positions.orElseThrow(() -> new BadInputException(
                "a position of " + game.id() + " is 'start' and then moves, not '" + PlainText.excerpt(text) + "'"));
    }

    private static <B extends Board, M extends Move> GameTree<B, M> fromMoves(Game<B, M> game, List<String> moves) {
        GameTree<B, M> tree = new GameTree<>(game);
        Node<B, M> node = tree.root();
        for (String move : moves) {
            try {
                Optional<Side> leaver = move.startsWith(LEAVES)
                        ? new Narrator<>(game).side(move.substring(LEAVES.length()))
                        : Optional.empty();
                node = leaver.isPresent() ? node.after(new Step.Resignation<>(leaver.get())) : node.play(move);
            } catch (IllegalMoveException e) {

                throw new BadInputException(
                        "move " + (node.ply() + 1) + " of the position is refused: " + node.reasonFor(e), e);
            }
        }
        return tree;
    }
}
