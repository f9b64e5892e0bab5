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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The browser's files, from the jar. Every page is the one index.html, whose script runs the module of that name. */
public final class PageRoutes implements Routes {
    private static final Pattern ASSET = Pattern.compile("[a-z-]+(?:/[a-z-]+)?\\.(js|css|svg)");
    private static final Pattern EDITOR_ASSET =
            Pattern.compile("ace/((?:css|src-min-noconflict)/[a-z0-9-]+\\.(?:js|css|svg|png))");
    private static final String EDITOR = "/META-INF/resources/webjars/ace-builds/1.41.0/";
    private static final String OWN = "/browser/";
    private static final Map<String, String> TYPES = Map.of(
            "js",
            "text/javascript; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "svg",
            "image/svg+xml",
            "png",
            "image/png");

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
                .result(resource(OWN + "index.html").orElseThrow());
    }

    /** The patterns have no room for a dot or a slash that could lead out of the folder. */
    private static Optional<byte[]> read(String name) throws IOException {
        Matcher editor = EDITOR_ASSET.matcher(name);
        if (editor.matches()) {
            return resource(EDITOR + editor.group(1));
        }
        return ASSET.matcher(name).matches() ? resource(OWN + name) : Optional.empty();
    }

    private static Optional<byte[]> resource(String name) throws IOException {
        try (InputStream in = PageRoutes.class.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }
}
