package dev.plyboard.web.workshop;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Markdown as a tree, from which the page builds elements without parsing markup. Each child is a text or another element. */
record MarkdownJson(String tag, List<Object> children) {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final Map<Class<?>, String> TAGS = Map.ofEntries(
            Map.entry(Paragraph.class, "p"),
            Map.entry(Heading.class, "h2"),
            Map.entry(BulletList.class, "ul"),
            Map.entry(OrderedList.class, "ol"),
            Map.entry(ListItem.class, "li"),
            Map.entry(Emphasis.class, "em"),
            Map.entry(StrongEmphasis.class, "strong"),
            Map.entry(TableBlock.class, "table"),
            Map.entry(TableHead.class, "thead"),
            Map.entry(TableBody.class, "tbody"),
            Map.entry(TableRow.class, "tr"));

    static List<Object> of(String markdown) {
        return childrenOf(PARSER.parse(markdown));
    }

    private static List<Object> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .map(MarkdownJson::convert)
                .toList();
    }

    /** What looks like HTML, as a Java type may, stays text. */
    private static Object convert(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        } else if (node instanceof HtmlInline html) {
            return html.getLiteral();
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return " ";
        } else if (node instanceof HtmlBlock html) {
            return new MarkdownJson("p", List.of(html.getLiteral()));
        } else if (node instanceof Code code) {
            return new MarkdownJson("code", List.of(code.getLiteral()));
        } else if (node instanceof FencedCodeBlock code) {
            return new MarkdownJson("pre", List.of(code.getLiteral()));
        } else if (node instanceof IndentedCodeBlock code) {
            return new MarkdownJson("pre", List.of(code.getLiteral()));
        } else if (node instanceof TableCell cell) {
            return new MarkdownJson(cell.isHeader() ? "th" : "td", childrenOf(cell));
        }
        return new MarkdownJson(TAGS.getOrDefault(node.getClass(), "span"), childrenOf(node));
    }
}
