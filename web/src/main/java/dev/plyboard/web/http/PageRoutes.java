package dev.plyboard.web.http;

import dev.plyboard.engine.text.PlainText;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The browser's files, from the jar. Every page is the one index.html, whose script runs the module of that name. */
public final class PageRoutes implements Routes {
    private static final Pattern ASSET = Pattern.compile("[a-z-]+(?:/[a-z-]+)?\\.(js|css|svg)");
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript; charset=utf-8", "css", "text/css; charset=utf-8", "svg", "image/svg+xml");

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get("/assets/<file>", PageRoutes::asset);
        router.get("/", context -> page(context, "start"));
        router.get("/<path>", context -> page(context, context.pathParam("path").split("/", 2)[0]));
    }

    private static void asset(Context context) throws IOException {
        String name = context.pathParam("file");
        byte[] file = read(name).orElseThrow(() -> new NotFoundResponse("there is no such file"));
        String version = "\"" + Integer.toHexString(Arrays.hashCode(file)) + "\"";
        context.header("Cache-Control", "no-cache").header("ETag", version);
        if (version.equals(context.header("If-None-Match"))) {
            context.status(HttpStatus.NOT_MODIFIED);
        } else {
            context.contentType(TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain"));
            context.result(file);
        }
    }

    private static void page(Context context, String name) throws IOException {
        if (name.equals("api")) {
            throw new NotFoundResponse("there is no route GET " + PlainText.excerpt(context.path()));
        }
        context.status(read("pages/" + name + ".js").isPresent() ? HttpStatus.OK : HttpStatus.NOT_FOUND);
        context.contentType("text/html; charset=utf-8")
                .result(resource("index.html").orElseThrow());
    }

    /** The pattern has no room for a dot or a slash that could lead out of the folder. */
    private static Optional<byte[]> read(String name) throws IOException {
        return ASSET.matcher(name).matches() ? resource(name) : Optional.empty();
    }

    private static Optional<byte[]> resource(String name) throws IOException {
        try (InputStream in = PageRoutes.class.getResourceAsStream("/browser/" + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }
}
