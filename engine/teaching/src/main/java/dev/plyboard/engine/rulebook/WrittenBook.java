package dev.plyboard.engine.rulebook;

import static dev.plyboard.engine.textbook.CheckedMove.ending;

import dev.plyboard.api.Game;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Textbook;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.rulebook.Book.Figure;
import dev.plyboard.engine.rulebook.Book.Link;
import dev.plyboard.engine.rulebook.Book.Paragraph;
import dev.plyboard.engine.rulebook.Book.Part;
import dev.plyboard.engine.rulebook.Book.Section;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.source.PackedSources;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.textbook.Statement;
import dev.plyboard.engine.textbook.StatementFormat;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the part of a game's own rule book that is about its present variant. */
final class WrittenBook {
    private static final String ALL = "all";
    private static final StatementFormat FORMAT = new StatementFormat(
            "rules",
            1,
            List.of("section", "only", "except", "text", "code", "position", "moves", "diagram"),
            List.of("rule", "legal", "refused"));

    private final Game<?, ?> game;
    private final Choice choice;
    private final List<Statement> entries;
    private Node<?, ?> node;
    private String position = "start";
    private final List<String> moves = new ArrayList<>();

    private WrittenBook(Game<?, ?> game, String text) {
        this.game = game;
        choice = new Choice(Optional.of(game.settings().variant()), Map.of());
        entries = inForce(FORMAT.read("the rule book of " + game.id(), text), game);
        node = new GameTree<>(choice.applyTo(game)).root();
    }

    static Optional<WrittenBook> of(Game<?, ?> game) {
        Optional<Textbook> textbook = game.capability(Textbook.class);
        return textbook.flatMap(Textbook::ruleBook).map(text -> new WrittenBook(game, text));
    }

    boolean names(String rule) {
        return entries.stream()
                .anyMatch(entry -> entry.key().equals("rule") && entry.words().equals(List.of(rule)));
    }

    List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        for (Statement entry : entries) {
            if (entry.key().equals("section")) {
                sections.add(new Section(entry.text(), new ArrayList<>()));
            } else if (sections.isEmpty()) {
                throw entry.unreadable("a 'section:' must come first");
            } else if (entry.key().equals("position")) {
                node = entry.position(game, choice);
                position = entry.positionText();
                moves.clear();
            } else if (entry.key().equals("moves")) {
                node = entry.play(node, entry.items());
                moves.addAll(entry.items());
            } else {
                sections.get(sections.size() - 1).parts().add(part(entry));
            }
        }
        return sections.stream().filter(section -> !section.parts().isEmpty()).toList();
    }

    /** An {@code only} or {@code except} holds up to the next one, or to the end of its section. */
    private static List<Statement> inForce(List<Statement> all, Game<?, ?> game) {
        List<String> variants = game.variants().stream().map(Variant::id).toList();
        List<Statement> kept = new ArrayList<>();
        boolean applies = true;
        for (Statement entry : all) {
            if (entry.key().equals("only") || entry.key().equals("except")) {
                for (String id : entry.items()) {
                    if (!variants.contains(id) && !id.equals(ALL)) {
                        throw entry.unreadable(String.valueOf(
                                Spelling.unknown("variant", id, variants).getMessage()));
                    }
                }
                boolean named = entry.items().contains(game.settings().variant())
                        || entry.items().contains(ALL);
                applies = named == entry.key().equals("only");
            } else if (applies || entry.key().equals("section")) {
                applies = true;
                kept.add(entry);
            }
        }
        return kept;
    }

    private Part part(Statement entry) {
        return switch (entry.key()) {
            case "text" -> new Paragraph(entry.text());
            case "code", "rule" -> link(entry);
            case "diagram" -> figure(Scene.of(node), entry.text(), Optional.empty());
            default -> example(entry);
        };
    }

    private Figure example(Statement entry) {
        if (entry.before("as").size() != 1) {
            throw entry.unreadable("name one move, as in 'legal B2:' or 'refused B2 as ko:'");
        }
        String move = entry.words().get(0);
        CheckedMove<?, ?> verdict = CheckedMove.on(node, move);
        String caption = entry.key().equals("legal")
                ? "After " + entry.legal(verdict).text() + ". " + entry.text() + ending(verdict.after())
                : entry.text() + " " + entry.refused(verdict).sentence();
        return figure(verdict.scene(), caption.strip(), Optional.of(move));
    }

    private Figure figure(Scene scene, String caption, Optional<String> move) {
        return new Figure(new Slide(scene, caption), position, List.copyOf(moves), move);
    }

    /** A method is named from the package of the game, as in {@code rules.GoRules.ko}. */
    private Link link(Statement entry) {
        String path = entry.text();
        int dot = path.lastIndexOf('.');
        String home = game.variants().get(0).rules().orElse(game.getClass()).getPackageName();
        String className = (home.isEmpty() ? "" : home + ".") + path.substring(0, Math.max(0, dot));
        try {
            Class<?> type = Class.forName(className, false, game.getClass().getClassLoader());
            Excerpt code = PackedSources.method(type, path.substring(dot + 1))
                    .orElseThrow(() -> entry.disproved("the packed sources have no method " + path));
            Optional<String> rule = entry.words().stream().findFirst();
            return new Link(rule, rule.map(code::pointingAt).orElse(code));
        } catch (ClassNotFoundException e) {
            throw entry.disproved("there is no class " + className);
        }
    }
}
