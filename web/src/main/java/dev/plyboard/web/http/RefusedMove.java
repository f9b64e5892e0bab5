package dev.plyboard.web.http;

import io.javalin.http.UnprocessableContentResponse;
import java.util.List;

/** The rules refuse a move. The answer adds the id of the rule, and the cells to mark. */
public final class RefusedMove extends UnprocessableContentResponse {
    private static final long serialVersionUID = 1;

    final String rule;
    final transient List<String> cells;

    public RefusedMove(String message, String rule, List<String> cells) {
        super(message);
        this.rule = rule;
        this.cells = cells;
    }
}
