package dev.plyboard.web.http;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.google.common.io.ByteStreams;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.web.json.Json;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads what a request holds, and says what is wrong with it. */
public final class Requests {
    private static final long MOST_BYTES_OUTLASTED = 64L << 20;

    private static final String BEARER = "Bearer ";

    private Requests() {}

    /** The body's JSON object as a record. No body is an empty object. */
    public static <T> T body(Context context, Class<T> type) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copy(context, Limits.JSON_BYTES, "a request", bytes);
        try {
            byte[] json = bytes.size() == 0 ? "{}".getBytes(StandardCharsets.UTF_8) : bytes.toByteArray();
            return required(Json.MAPPER.readValue(json, type), "body");
        } catch (UnrecognizedPropertyException unknown) {
            throw Spelling.unknown(
                    "field",
                    unknown.getPropertyName(),
                    unknown.getKnownPropertyIds().stream()
                            .map(String::valueOf)
                            .sorted()
                            .toList());
        } catch (IOException malformed) {
            String field = malformed instanceof JsonMappingException mapping ? pathOf(mapping) : "";
            throw new BadInputException(
                    field.isEmpty() ? "the body is not a JSON object" : "the field '" + field + "' is malformed",
                    malformed);
        }
    }

    /** Copies the body, of which no more than the limit is ever read. */
    static void copy(Context context, int most, String what, OutputStream to) {
        try {
            if (context.req().getContentLengthLong() <= most
                    && ByteStreams.limit(context.bodyInputStream(), most + 1L).transferTo(to) <= most) {
                return;
            }
        } catch (IOException cut) {
            throw new BadInputException("the body was cut short", cut);
        }
        throw new ContentTooLargeResponse(what + " may hold at most " + (most >> 10) + " KB");
    }

    /** The token in the Authorization header, or an empty text, which fits no seat. */
    public static String token(Context context) {
        String header = Objects.requireNonNullElse(context.header("Authorization"), "");
        return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).strip()
                : "";
    }

    /** A query parameter, unless it is missing or empty. */
    public static Optional<String> query(Context context, String name) {
        return Optional.ofNullable(context.queryParam(name)).filter(value -> !value.isBlank());
    }

    /** A query parameter that is a whole number, or else the usual one. */
    public static int number(Context context, String name, int usual) {
        String given = query(context, name).orElse(Integer.toString(usual));
        if (!given.matches("\\d{1,9}")) {
            throw new BadInputException(
                    "'" + name + "' must be a whole number, not '" + PlainText.excerpt(given) + "'");
        }
        return Integer.parseInt(given);
    }

    public static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw new BadInputException("the request lacks its '" + field + "'");
        }
        return value;
    }

    /** A person's name, on one line. */
    public static String name(@Nullable String given) {
        return PlainText.line(
                atMost(Limits.NAME_LENGTH, Objects.requireNonNullElse(given, "").strip(), "a name"));
    }

    public static String atMost(int characters, String text, String what) {
        if (text.length() > characters) {
            throw new ContentTooLargeResponse(what + " may hold at most " + characters + " characters");
        }
        return text;
    }

    private static String pathOf(JsonMappingException failure) {
        return PlainText.excerpt(failure.getPath().stream()
                .map(JsonMappingException.Reference::getFieldName)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(".")));
    }

    /**
     * Sends the refusal of a body that is too large, and then lets the client finish. To close on it in mid-send would
     * reset the connection, and it might never read why.
     */
    public static void outlastRefusedBody(Context context) {
        InputStream refusal = context.resultInputStream();
        if (context.status() != HttpStatus.CONTENT_TOO_LARGE || refusal == null) {
            return;
        }
        try {
            byte[] answer = refusal.readAllBytes();
            context.res().setContentLength(answer.length);
            context.res().getOutputStream().write(answer);
            context.res().flushBuffer();
            ByteStreams.exhaust(ByteStreams.limit(context.req().getInputStream(), MOST_BYTES_OUTLASTED));
        } catch (IOException hungUp) {
            // The client has read the refusal, or has left.
        }
    }
}
