package dev.plyboard.web.teach;

import dev.plyboard.api.Game;
import dev.plyboard.api.Variant;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.rulebook.Book.Figure;
import dev.plyboard.engine.rulebook.Book.Part;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.SceneJson;
import dev.plyboard.web.workshop.WithheldCode;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A variant's rule book. */
public record BookRoutes(Catalogue catalogue, WithheldCode withheld) implements Routes {

    record BookJson(String title, Variant variant, List<SectionJson> sections) {}

    record SectionJson(String heading, List<Object> parts) {}

    record FigureJson(SceneJson scene, String caption, String position, List<String> moves, Optional<String> move) {}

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
        Book book = withheld.covers(game) ? whole.withoutCode() : whole;
        List<SectionJson> sections = book.sections().stream()
                .map(section -> new SectionJson(
                        section.heading(),
                        section.parts().stream().map(BookRoutes::json).toList()))
                .toList();
        context.json(new BookJson(book.title(), book.variant(), sections));
    }

    private static Object json(Part part) {
        if (part instanceof Figure figure) {
            Slide slide = figure.slide();
            return new FigureJson(
                    SceneJson.of(slide.scene()), slide.caption(), figure.position(), figure.moves(), figure.move());
        }
        return part;
    }
}
