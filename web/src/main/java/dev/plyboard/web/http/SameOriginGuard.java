package dev.plyboard.web.http;

import com.google.common.net.HostAndPort;
import dev.plyboard.engine.text.PlainText;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;

/** Keeps other sites out: they may neither call the server, nor frame it, nor run code in its pages. */
public record SameOriginGuard(Address address) implements Routes {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    @Inject
    public SameOriginGuard {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.before(this::admit);
        router.wsBeforeUpgrade(this::admit);
    }

    private void admit(Context context) {
        context.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host = String.valueOf(context.header("Host"));
        if (!address.answersTo(nameIn(host))) {
            throw new ForbiddenResponse("this server does not answer to the name '" + PlainText.excerpt(host)
                    + "'; start it with --allow-host to add one");
        }
        String origin = context.header("Origin");
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            throw new ForbiddenResponse("pages of other sites may not use this server");
        }
    }

    private static String nameIn(String host) {
        try {
            return HostAndPort.fromString(host).getHost();
        } catch (IllegalArgumentException malformed) {
            return "";
        }
    }
}
