package dev.plyboard.engine.rulebook;

import dev.plyboard.api.Game;
import dev.plyboard.api.Option;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.rulebook.Book.Figure;
import dev.plyboard.engine.rulebook.Book.Link;
import dev.plyboard.engine.rulebook.Book.Paragraph;
import dev.plyboard.engine.rulebook.Book.Part;
import dev.plyboard.engine.rulebook.Book.Section;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.source.PackedSources;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The book of a game that has none: its summary, its first position, and its code with the rule ids found there. */
final class GeneratedBook {
    private static final int MOVES_SHOWN = 12;

    private GeneratedBook() {}

    static List<Section> of(Game<?, ?> game) {
        List<Part> about = new ArrayList<>();
        PackedSources.commentOn(game.getClass())
                .or(() -> Optional.of(game.summary()).filter(summary -> !summary.isBlank()))
                .ifPresent(text -> about.add(new Paragraph(text)));
        about.add(new Paragraph(Book.UNWRITTEN));

        Class<?> rules = game.rulesClass();
        List<Part> code = new ArrayList<>();
        Stream.of("start", "legalMoves", "play", "outcome")
                .flatMap(name -> PackedSources.method(rules, name).stream())
                .forEach(method -> code.add(new Link(Optional.empty(), method)));
        code.addAll(refusals(rules));
        return Stream.of(
                        new Section("The game", about),
                        new Section("The start", start(new GameTree<>(game).root())),
                        new Section("The code", code))
                .filter(section -> !section.parts().isEmpty())
                .toList();
    }

    static boolean names(String rule, Game<?, ?> game) {
        return refusals(game.rulesClass()).stream().anyMatch(link -> link.rule().equals(Optional.of(rule)));
    }

    static Optional<Section> options(Game<?, ?> game) {
        List<Part> parts = game.options().stream()
                .filter(option -> option.appliesTo(game.settings().variant()))
                .<Part>map(option -> new Paragraph(describe(option, game)))
                .toList();
        return parts.isEmpty() ? Optional.empty() : Optional.of(new Section("Options that change these rules", parts));
    }

    private static String describe(Option<?> option, Game<?, ?> game) {
        String given = game.settings().options().get(option.key());
        return option.key() + ": " + option.description() + "." + (given == null ? "" : " You chose " + given + ".");
    }

    private static List<Link> refusals(Class<?> rules) {
        return PackedSources.refusals(rules).stream()
                .map(refusal -> new Link(Optional.of(refusal.getKey()), refusal.getValue()))
                .toList();
    }

    private static List<Part> start(Node<?, ?> root) {
        List<String> moves = root.legalMoveTexts();
        String caption = new Narrator<>(root.game()).name(root.board().toMove()) + " moves first, with one of these "
                + moves.size() + " moves: "
                + String.join(" ", moves.subList(0, Math.min(MOVES_SHOWN, moves.size())))
                + (moves.size() > MOVES_SHOWN ? " and so on" : "");
        return List.of(new Figure(new Slide(Scene.of(root), caption), "start", List.of(), Optional.empty()));
    }
}
