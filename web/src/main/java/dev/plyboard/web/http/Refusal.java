package dev.plyboard.web.http;

import io.javalin.http.HttpStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request is turned down, and has changed nothing. The message is for the user. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;
    private final transient Fault fault;

    /** The JSON of an error. A refused move adds the id of its rule, and the cells to mark. */
    public record Fault(
            String message, @Nullable String rule, @Nullable List<String> cells) {}

    public Refusal(HttpStatus status, String message) {
        this(status, new Fault(message, null, null));
    }

    public Refusal(HttpStatus status, Fault fault) {
        super(fault.message(), null, false, false);
        this.status = status;
        this.fault = fault;
    }

    public static Refusal forbidden(String message) {
        return new Refusal(HttpStatus.FORBIDDEN, message);
    }

    public static Refusal notFound(String message) {
        return new Refusal(HttpStatus.NOT_FOUND, message);
    }

    /** The request does not fit the state that the game is in. */
    public static Refusal conflict(String message) {
        return new Refusal(HttpStatus.CONFLICT, message);
    }

    public static Refusal tooLarge(String message) {
        return new Refusal(HttpStatus.CONTENT_TOO_LARGE, message);
    }

    public static Refusal tooMany(String message) {
        return new Refusal(HttpStatus.TOO_MANY_REQUESTS, message);
    }

    HttpStatus status() {
        return status;
    }

    Fault fault() {
        return fault;
    }
}
