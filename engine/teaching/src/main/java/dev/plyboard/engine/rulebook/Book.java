package dev.plyboard.engine.rulebook;

import dev.plyboard.api.Game;
import dev.plyboard.api.Variant;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of one variant. Its diagrams are drawn by playing their moves, so they cannot disagree with the code. */
public record Book(String title, Variant variant, List<Section> sections) {
    /** What a book that was made from a game's code says of itself. */
    static final String UNWRITTEN = "This game has no written rule book. What follows is taken from its code.";

    public record Section(String heading, List<Part> parts) {
        boolean isAbout(String rule) {
            return parts.stream()
                    .anyMatch(part -> part instanceof Link link && link.rule().equals(Optional.of(rule)));
        }

        private Section withoutCode() {
            return new Section(
                    heading,
                    parts.stream()
                            .filter(part -> !(part instanceof Link) && !part.equals(new Paragraph(UNWRITTEN)))
                            .toList());
        }
    }

    public sealed interface Part {}

    public record Paragraph(String text) implements Part {}

    /** A diagram, with what {@code explain} needs to show it step by step. It has no move if it only shows a board. */
    public record Figure(Slide slide, String position, List<String> moves, Optional<String> move) implements Part {}

    /** The method behind a section, and the id of the rule that it enforces, if it refuses moves. */
    public record Link(Optional<String> rule, Excerpt code) implements Part {}

    /** The game's own book, or else what its code and its first position tell. */
    public static Book of(Game<?, ?> game) {
        List<Section> sections = new ArrayList<>(
                WrittenBook.of(game).map(WrittenBook::sections).orElseGet(() -> GeneratedBook.of(game)));
        GeneratedBook.options(game).ifPresent(sections::add);
        Variant variant = game.variants().stream()
                .filter(known -> known.id().equals(game.settings().variant()))
                .findFirst()
                .orElseThrow();
        return new Book(game.title(), variant, List.copyOf(sections));
    }

    public static boolean isWritten(Game<?, ?> game) {
        return WrittenBook.of(game).isPresent();
    }

    /** Whether {@link #about} would find a rule in a game's book. This draws no diagram, and so is quick. */
    public static boolean covers(String rule, Game<?, ?> game) {
        return SharedRules.has(rule)
                || WrittenBook.of(game).map(book -> book.names(rule)).orElseGet(() -> GeneratedBook.names(rule, game));
    }

    /** The game's book, with a section on a rule that the framework enforces for it, if the book has none. */
    public static Book of(Game<?, ?> game, String typedRule) {
        Book book = of(game);
        String rule = Spelling.normalise(typedRule);
        if (book.ruleIds().contains(rule) || !SharedRules.has(rule)) {
            return book;
        }
        return book.with(Stream.concat(book.sections.stream(), Stream.of(SharedRules.section(rule, game))));
    }

    /** The words and the diagrams alone. */
    public Book withoutCode() {
        return with(sections.stream()
                .map(Section::withoutCode)
                .filter(section -> !section.parts().isEmpty()));
    }

    public List<Link> links() {
        return parts(Link.class).toList();
    }

    /** The parts of one kind, from all sections. */
    public <T extends Part> Stream<T> parts(Class<T> kind) {
        return sections.stream()
                .flatMap(section -> section.parts().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    public List<String> ruleIds() {
        return links().stream().flatMap(link -> link.rule().stream()).distinct().toList();
    }

    /** Just the sections about one rule, or a {@code BadInputException} that lists the others. */
    public Book about(String typed) {
        String rule = Spelling.normalise(typed);
        if (!ruleIds().contains(rule)) {
            throw Spelling.unknown(variant.id() + " rule", typed, ruleIds());
        }
        return with(sections.stream().filter(section -> section.isAbout(rule)));
    }

    private Book with(Stream<Section> others) {
        return new Book(title, variant, others.toList());
    }
}
