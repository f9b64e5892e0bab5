package dev.plyboard.web.teach;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.workshop.WithheldCode;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.Map;

/** A variant's rule book. */
public record BookRoutes(Catalogue catalogue, WithheldCode withheld) implements Routes {

    @Inject
    public BookRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get("/api/catalogue/{game}/rules", this::book);
    }

    private void book(Context context) {
        Choice choice = new Choice(Requests.query(context, "variant"), Map.of());
        Game<?, ?> game = choice.applyTo(catalogue.get(context.pathParam("game")));
        Book whole = Book.of(game, Requests.query(context, "rule").orElse(""));
        context.json(withheld.covers(game) ? whole.withoutCode() : whole);
    }
}
