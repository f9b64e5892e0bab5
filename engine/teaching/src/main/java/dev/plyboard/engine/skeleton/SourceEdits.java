package dev.plyboard.engine.skeleton;

import com.github.javaparser.JavaToken;
import com.github.javaparser.TokenRange;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import dev.plyboard.engine.source.JavaFile;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes to a parsed file, token by token, so that all the rest stays exactly as its author laid it out. */
final class SourceEdits {
    private final CompilationUnit unit;
    private final IdentityHashMap<JavaToken, String> replacements = new IdentityHashMap<>();

    SourceEdits(CompilationUnit unit) {
        this.unit = unit;
    }

    void replace(JavaToken token, String text) {
        replacements.put(token, text);
    }

    void replace(Node node, String text) {
        TokenRange tokens = node.getTokenRange().orElseThrow();
        tokens.forEach(token -> replace(token, ""));
        replace(tokens.getBegin(), text);
    }

    void append(Node node, String text) {
        JavaToken last = node.getTokenRange().orElseThrow().getEnd();
        replace(last, textOf(last) + text);
    }

    /** Takes a member out, with the comments and blank lines that lead up to it. */
    void remove(Node member) {
        replace(member, "");
        JavaFile.gapBefore(member).forEach(token -> replace(token, ""));
    }

    /** Takes one of the types out of a list such as follows {@code implements}, with the word or comma that it leaves over. */
    void keepOnly(List<? extends Node> listed, Predicate<Node> kept) {
        if (!listed.isEmpty()) {
            String rest = listed.stream()
                    .filter(kept)
                    .map(node -> node.getTokenRange().orElseThrow().toString())
                    .collect(Collectors.joining(", "));
            List<JavaToken> gap = JavaFile.gapBefore(listed.get(0)).toList();
            JavaToken keyword = gap.get(gap.size() - 1).getPreviousToken().orElseThrow();
            new TokenRange(
                            keyword,
                            listed.get(listed.size() - 1)
                                    .getTokenRange()
                                    .orElseThrow()
                                    .getEnd())
                    .forEach(token -> replace(token, ""));
            replace(keyword, rest.isEmpty() ? "" : keyword.getText() + " " + rest);
            if (rest.isEmpty()) {
                Stream.iterate(
                                keyword.getPreviousToken().orElseThrow(),
                                token -> token.getCategory().isWhitespace(),
                                token -> token.getPreviousToken().orElseThrow())
                        .forEach(token -> replace(token, ""));
            }
        }
    }

    String text() {
        StringBuilder text = new StringBuilder();
        JavaToken any = unit.getTokenRange().orElseThrow().getBegin();
        new TokenRange(any.findFirstToken(), any.findLastToken()).forEach(token -> text.append(textOf(token)));
        return text.toString();
    }

    private String textOf(JavaToken token) {
        return replacements.getOrDefault(token, token.getText());
    }
}
