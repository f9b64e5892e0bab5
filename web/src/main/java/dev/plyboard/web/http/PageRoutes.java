package dev.plyboard.web.http;

import dev.plyboard.engine.catalogue.PackedFiles;
import dev.plyboard.engine.text.PlainText;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MimeTypes;

/** The browser's files, from the jar. Every page is the one index.html, whose script runs the module of that name. */
public final class PageRoutes implements Routes {
    private static final Pattern ASSET = Pattern.compile("[a-z-]+(?:/[a-z-]+)?\\.(js|css|svg)");
    private static final Pattern EDITOR_ASSET =
            Pattern.compile("ace/((?:css|src-min-noconflict)/[a-z0-9-]+\\.(?:js|css|svg|png))");
    private static final String EDITOR = "/META-INF/resources/webjars/ace-builds/1.41.0/";
    private static final String OWN = "/browser/";

    /** A page asks for its files in a folder that is named anew at each start, so a browser may keep them without asking again. */
    private final String edition;

    @Inject
    PageRoutes(Clock clock) {
        edition = Long.toString(clock.millis());
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get("/assets/<file>", PageRoutes::asset);
        router.get("/", context -> page(context, "start"));
        router.get("/<path>", context -> page(context, context.pathParam("path").split("/", 2)[0]));
    }

    private static void asset(Context context) {
        String asked = context.pathParam("file");
        String name = asked.replaceFirst("^\\d+/", "");
        context.result(read(name).orElseThrow(() -> new NotFoundResponse("there is no such file")));
        context.contentType(MimeTypes.DEFAULTS.getMimeByExtension(name));
        if (!name.equals(asked)) {
            context.header("Cache-Control", "max-age=86400, immutable");
        }
    }

    private void page(Context context, String name) {
        if (name.equals("api")) {
            throw new NotFoundResponse("there is no route GET " + PlainText.excerpt(context.path()));
        }
        context.status(read("pages/" + name + ".js").isPresent() ? HttpStatus.OK : HttpStatus.NOT_FOUND);
        String page = PackedFiles.text(PageRoutes.class, OWN + "index.html");
        context.html(page.replace("/assets/", "/assets/" + edition + "/"));
    }

    /** The patterns have no room for a dot or a slash that could lead out of the folder. */
    private static Optional<byte[]> read(String name) {
        Matcher editor = EDITOR_ASSET.matcher(name);
        if (editor.matches()) {
            return PackedFiles.find(PageRoutes.class, EDITOR + editor.group(1));
        }
        return ASSET.matcher(name).matches() ? PackedFiles.find(PageRoutes.class, OWN + name) : Optional.empty();
    }
}
