package dev.plyboard.cli.manual;

import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A page of the manual, as GitHub reads it. */
record Page(Path file, Node document) {
    private static final Pattern HTML_TARGET = Pattern.compile("\\b(?:href|src)=\"([^\"]*)\"");
    private static final Parser MARKDOWN = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();

    /** A block of code, whose language may be empty, or code within a sentence. */
    record Passage(int line, String language, String text) {
        static final String INLINE = "inline";
    }

    static Stream<Page> all() throws IOException {
        Path root = Needs.checkout();
        try (Stream<Path> top = Files.list(root);
                Stream<Path> docs = Files.walk(root.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .map(Page::read)
                    .toList()
                    .stream();
        }
    }

    static Page read(Path file) {
        try {
            return new Page(file, MARKDOWN.parse(Files.readString(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Passage> passages() {
        return within(document).flatMap(node -> passage(node).stream()).toList();
    }

    /** Where its links and images lead, apart from those to other sites. */
    List<String> links() {
        return within(document)
                .flatMap(Page::targets)
                .filter(target -> !target.matches("(https?|mailto):.*"))
                .toList();
    }

    /** The file or folder that a link leads to. */
    Path follow(String link) {
        String path = link.replaceFirst("#.*", "");
        return path.isEmpty() ? file : file.resolveSibling(path).normalize();
    }

    List<String> anchors() {
        IdGenerator ids = IdGenerator.builder().build();
        return within(document)
                .filter(Heading.class::isInstance)
                .map(heading -> ids.generateId(within(heading).map(Page::words).collect(Collectors.joining())))
                .toList();
    }

    @Override
    public String toString() {
        return Needs.checkout().relativize(file).toString();
    }

    private static Optional<Passage> passage(Node node) {
        if (node instanceof FencedCodeBlock block) {
            return Optional.of(new Passage(lineOf(node), block.getInfo(), block.getLiteral()));
        } else if (node instanceof IndentedCodeBlock block) {
            return Optional.of(new Passage(lineOf(node), "", block.getLiteral()));
        } else if (node instanceof Code code) {
            return Optional.of(new Passage(lineOf(node), Passage.INLINE, code.getLiteral()));
        }
        return Optional.empty();
    }

    private static int lineOf(Node node) {
        return node.getSourceSpans().get(0).getLineIndex() + 1;
    }

    private static Stream<String> targets(Node node) {
        if (node instanceof Link link) {
            return Stream.of(link.getDestination());
        } else if (node instanceof Image image) {
            return Stream.of(image.getDestination());
        }
        String html = node instanceof HtmlBlock block
                ? block.getLiteral()
                : node instanceof HtmlInline tag ? tag.getLiteral() : "";
        return HTML_TARGET.matcher(html).results().map(target -> target.group(1));
    }

    private static String words(Node node) {
        return node instanceof Text text ? text.getLiteral() : node instanceof Code code ? code.getLiteral() : "";
    }

    private static Stream<Node> within(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children.stream().flatMap(child -> Stream.concat(Stream.of(child), within(child)));
    }
}
