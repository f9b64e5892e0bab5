package dev.plyboard.web.record;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Variant;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.web.position.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a text that is no record as a position, of the game that was named or else of the only one that it fits. */
record PastedPosition(Catalogue catalogue, Request request) {
    private static final int LONGEST = 16_384;

    Optional<GameTree<?, ?>> read(String pasted) {
        String text = pasted.replace("\uFEFF", "").strip();
        if (text.isEmpty() || text.length() > LONGEST || text.lines().count() > 1) {
            return Optional.empty();
        } else if (request.game().isPresent()) {
            return Optional.of(as(catalogue.get(request.game().get()), text));
        }
        return amongst(catalogue.loadedGames(), text).or(() -> amongst(catalogue.games(), text));
    }

    private Optional<GameTree<?, ?>> amongst(List<Game<?, ?>> games, String text) {
        List<GameTree<?, ?>> readings = new ArrayList<>();
        for (Game<?, ?> game : games) {
            try {
                readings.add(as(game, text));
            } catch (BadInputException notThisGame) {
                // Another game may read it.
            }
        }
        if (readings.size() > 1) {
            List<String> titles =
                    readings.stream().map(tree -> tree.game().title()).toList();
            throw new BadInputException("this position fits " + String.join(" and ", titles) + "; choose its game");
        }
        return readings.stream().findFirst();
    }

    /** Under the rules that were named, else those that start from the position, else the first that allow it. */
    private GameTree<?, ?> as(Game<?, ?> game, String text) {
        List<String> variants = request.choice()
                .variant()
                .map(List::of)
                .orElseGet(() -> Stream.concat(
                                Stream.of(game.settings().variant()),
                                game.variants().stream().map(Variant::id))
                        .distinct()
                        .toList());
        List<GameTree<?, ?>> readings = new ArrayList<>();
        List<BadInputException> refusals = new ArrayList<>();
        for (String variant : variants) {
            try {
                readings.add(new Start(game.id(), variant, null, text).open(catalogue));
            } catch (BadInputException refusal) {
                refusals.add(refusal);
            }
        }
        return readings.stream()
                .filter(PastedPosition::beginsAsUsual)
                .findFirst()
                .or(() -> readings.stream().findFirst())
                .orElseThrow(() -> refusals.get(0));
    }

    private static <B extends Board, M extends Move> boolean beginsAsUsual(GameTree<B, M> tree) {
        return PositionText.write(tree.root()).equals(PositionText.write(new GameTree<>(tree.game()).root()));
    }
}
