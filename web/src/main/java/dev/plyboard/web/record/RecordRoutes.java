package dev.plyboard.web.record;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.record.Records;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.review.JudgementJobs;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reading and editing a record. An edit other than an undo that is sent twice does no more than it did once. */
public record RecordRoutes(Rooms rooms, JudgementJobs jobs, Records records) implements Routes {
    private static final String RECORD = "/api/reviews/{id}";
    private static final String NODE = RECORD + "/nodes/{node}";

    record Edited(RecordJson review, String node) {}

    @Inject
    public RecordRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get(RECORD, context -> answer(context, room -> RecordJson.of(room, "")));
        router.put(RECORD + "/names", context -> edit(context, RecordEditor.Names.class, RecordEditor::rename));
        router.put(
                RECORD + "/names/{side}",
                context -> edit(
                        context,
                        RecordEditor.Name.class,
                        (editor, name) -> editor.rename(context.pathParam("side"), name)));
        router.post(RECORD + "/undelete", context -> edit(context, editor -> editor.undelete(records)));
        router.post(RECORD + "/judgements", context -> edit(context, editor -> editor.annotate(jobs)));
        router.put(NODE + "/comment", context -> edit(context, RecordEditor.Comment.class, RecordEditor::comment));
        router.post(NODE + "/move", context -> edit(context, Attempt.class, RecordEditor::play));
        router.post(NODE + "/promote", context -> edit(context, RecordEditor::promote));
        router.delete(NODE, context -> edit(context, RecordEditor::remove));
    }

    private <T> void edit(Context context, Class<T> body, BiConsumer<RecordEditor<?, ?>, T> edit) {
        T given = Requests.body(context, body);
        edit(context, editor -> edit.accept(editor, given));
    }

    private void edit(Context context, Consumer<RecordEditor<?, ?>> edit) {
        answer(context, room -> apply(edit, room, context));
    }

    private <B extends Board, M extends Move> Edited apply(
            Consumer<RecordEditor<?, ?>> edit, Room<B, M> room, Context context) {
        room.requireOwner(Requests.token(context));
        String named = context.pathParamMap().get("node");
        edit.accept(new RecordEditor<>(room, named == null ? room.current() : room.node(named)));
        rooms.save(room);
        return new Edited(
                RecordJson.of(room, Requests.query(context, "since").orElse("")),
                room.index().entry(room.current()).id());
    }

    private void answer(Context context, Function<Room<?, ?>, Record> json) {
        Record answer = rooms.visit(context.pathParam("id"), room -> {
            if (!room.is(Room.RECORD)) {
                throw new NotFoundResponse("that is a game, not a review");
            }
            return json.apply(room);
        });
        context.json(answer);
    }
}
