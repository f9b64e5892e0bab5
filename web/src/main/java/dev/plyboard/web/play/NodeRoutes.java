package dev.plyboard.web.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Option;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.engine.picture.Picture;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Written;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.scene.TurnedView;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.computer.Thinker;
import dev.plyboard.web.http.HeavyJobQueue;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.json.SceneJson;
import dev.plyboard.web.position.BegunMove;
import dev.plyboard.web.position.PositionJson;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What those with the id of a room may read, each in their own view: its positions, its record, pictures and advice. */
public final class NodeRoutes implements Routes {
    private static final String NODE = "/api/games/{id}/nodes/{node}";
    private static final int MOST_ARROWS = 1000;
    private static final List<String> PICTURES = List.of("png", "svg");

    private final SeenRooms rooms;
    private final Thinker thinker;
    private final HeavyJobQueue drawing = new HeavyJobQueue("pictures");

    record Moment(
            PositionJson position,
            String comment,
            @Nullable Boolean counts,
            @Nullable List<ArrowJson> arrows) {}

    record ArrowJson(String from, String to, boolean head) {}

    @Inject
    NodeRoutes(SeenRooms rooms, Thinker thinker) {
        this.rooms = rooms;
        this.thinker = thinker;
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get(NODE, this::moment);
        router.post(NODE + "/advice", this::advice);
        router.get(NODE + "/estimate", this::estimate);
        router.post(NODE + "/parts", this::parts);
        router.get(NODE + "/picture/{format}", this::picture);
        router.get("/api/games/{id}/record/{format}", this::download);
    }

    private void moment(Context context) {
        Moment moment = rooms.visit(context.pathParam("id"), context, room -> {
            Node<?, ?> node = room.node(context.pathParam("node"));
            return new Moment(
                    PositionJson.of(node),
                    node.notes().comment(),
                    node.game().capability(Scoring.class).isPresent() ? true : null,
                    arrowsAt(node));
        });
        context.json(moment);
    }

    private static @Nullable List<ArrowJson> arrowsAt(Node<?, ?> node) {
        Notation<?, ?> names = node.game().notation();
        List<ArrowJson> arrows = node.game().<RecordFormat<?>>capabilities(RecordFormat.class).stream()
                .flatMap(format -> format.arrowsIn(node.notes(), node.game()).stream())
                .distinct()
                .limit(MOST_ARROWS)
                .map(arrow -> new ArrowJson(names.name(arrow.from()), names.name(arrow.to()), arrow.hasHead()))
                .toList();
        return arrows.isEmpty() ? null : arrows;
    }

    private void parts(Context context) {
        Node<?, ?> node = rooms.node(context);
        context.json(Requests.body(context, BegunMove.class).progressAt(node));
    }

    private void estimate(Context context) {
        Node<?, ?> node = nodeOpenToAdvice(context);
        context.json(drawing.pass(() -> shaded(node)));
    }

    private static <B extends Board, M extends Move> SceneJson shaded(Node<B, M> node) {
        return SceneJson.of(Scene.estimateOf(node, node.game()));
    }

    private Node<?, ?> nodeOpenToAdvice(Context context) {
        return rooms.visitForHints(context.pathParam("id"), context, room -> room.node(context.pathParam("node")));
    }

    private void advice(Context context) {
        context.json(thinker.advise(
                nodeOpenToAdvice(context),
                Requests.query(context, "quick").filter("true"::equals).isPresent(),
                Requests.query(context, "engine")));
    }

    private void picture(Context context) {
        String format = context.pathParam("format");
        if (!PICTURES.contains(format)) {
            throw Spelling.unknown("picture format", format, PICTURES);
        }
        Picture picture = Picture.forFile("." + format);
        int turn = Requests.query(context, "turn")
                .map(degrees -> Option.integer("turn", "", 0, 359).read(PlainText.excerpt(degrees)))
                .orElse(0);
        Node<?, ?> node = rooms.node(context);
        byte[] file = drawing.pass(() -> draw(picture, node, turn));
        attach(context, node.game().id() + "-" + node.ply() + "." + format, picture.mediaType(), file);
    }

    private void download(Context context) {
        rooms.visit(context.pathParam("id"), context, room -> {
            Written written = Records.write(room.tree(), context.pathParam("format"));
            String name = room.tree().game().id() + "." + written.format();
            return attach(
                    context, name, "text/plain; charset=utf-8", written.text().getBytes(UTF_8));
        });
    }

    private static <B extends Board, M extends Move> byte[] draw(Picture picture, Node<B, M> node, int turn) {
        Slide slide = Slide.of(node, node.game(), 0);
        return picture.of(List.of(new Slide(TurnedView.of(slide.scene(), turn), slide.caption())));
    }

    private static Context attach(Context context, String name, String type, byte[] file) {
        return context.header(
                        "Content-Disposition", "attachment; filename=\"" + name.replaceAll("[^\\w.-]", "_") + "\"")
                .contentType(type)
                .result(file);
    }
}
