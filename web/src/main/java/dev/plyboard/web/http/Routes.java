package dev.plyboard.web.http;

import io.javalin.router.JavalinDefaultRoutingApi;

/** Some routes that belong together. To add more, write one of these and list it in {@code Server}. */
public interface Routes {
    void addTo(JavalinDefaultRoutingApi router);
}
