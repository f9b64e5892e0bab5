package dev.plyboard.web.http;

import io.javalin.http.UnprocessableContentResponse;
import java.util.List;

/** The rules refuse a move. The answer adds the id of the rule, the cells to mark, and its page in the book. */
public final class RefusedMove extends UnprocessableContentResponse {
    private static final long serialVersionUID = 1;

    final String rule;
    final String book;
    final transient List<String> cells;

    public RefusedMove(String message, String rule, List<String> cells, String book) {
        super(message);
        this.book = book;
        this.rule = rule;
        this.cells = cells;
    }
}
