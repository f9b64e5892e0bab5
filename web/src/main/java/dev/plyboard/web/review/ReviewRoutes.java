package dev.plyboard.web.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import dev.plyboard.web.study.JudgementJobs;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reading and editing a review. An edit other than an undo that is sent twice does no more than it did once. */
public record ReviewRoutes(Rooms rooms, JudgementJobs jobs) implements Routes {
    private static final String REVIEW = "/api/reviews/{id}";
    private static final String NODE = REVIEW + "/nodes/{node}";

    record Edited(ReviewJson review, String node) {}

    @Inject
    public ReviewRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get(REVIEW, context -> answer(context, ReviewJson::of));
        router.put(REVIEW + "/names", context -> edit(context, ReviewEditor.Names.class, ReviewEditor::rename));
        router.put(
                REVIEW + "/names/{side}",
                context -> edit(
                        context,
                        ReviewEditor.Name.class,
                        (editor, name) -> editor.rename(context.pathParam("side"), name)));
        router.post(REVIEW + "/undelete", context -> edit(context, ReviewEditor::undelete));
        router.post(REVIEW + "/judgements", context -> edit(context, editor -> editor.annotate(jobs)));
        router.put(NODE + "/comment", context -> edit(context, ReviewEditor.Comment.class, ReviewEditor::comment));
        router.post(NODE + "/move", context -> edit(context, Attempt.class, ReviewEditor::play));
        router.post(NODE + "/promote", context -> edit(context, ReviewEditor::promote));
        router.delete(NODE, context -> edit(context, ReviewEditor::remove));
    }

    private <T> void edit(Context context, Class<T> body, BiConsumer<ReviewEditor<?, ?>, T> edit) {
        T given = Requests.body(context, body);
        edit(context, editor -> edit.accept(editor, given));
    }

    private void edit(Context context, Consumer<ReviewEditor<?, ?>> edit) {
        answer(context, room -> apply(edit, room, context));
    }

    private <B extends Board, M extends Move> Edited apply(
            Consumer<ReviewEditor<?, ?>> edit, Room<B, M> room, Context context) {
        room.requireOwner(Requests.token(context));
        String named = context.pathParamMap().get("node");
        edit.accept(new ReviewEditor<>(room, named == null ? room.current() : room.node(named)));
        rooms.save(room);
        return new Edited(
                ReviewJson.since(Requests.query(context, "since").orElse(""), room),
                room.index().entry(room.current()).id());
    }

    private void answer(Context context, Function<Room<?, ?>, Record> json) {
        Record answer = rooms.visit(context.pathParam("id"), room -> {
            if (!room.is(Room.REVIEW)) {
                throw new NotFoundResponse("that is a game, not a review");
            }
            return json.apply(room);
        });
        context.json(answer);
    }
}
