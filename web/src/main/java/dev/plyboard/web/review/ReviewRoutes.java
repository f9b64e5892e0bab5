package dev.plyboard.web.review;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.position.NodeIndex;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reading and editing a review. An edit that is sent twice does no more than it did once. */
public record ReviewRoutes(Rooms rooms) implements Routes {
    private static final String REVIEW = "/api/reviews/{id}";
    private static final String NODE = REVIEW + "/nodes/{node}";

    record Comment(@Nullable String text) {}

    record Names(@Nullable List<String> names) {}

    /** The changes that can be made at a node of a review. Each leaves the room at the node to look at next. */
    private record Editor<B extends Board, M extends Move>(Room<B, M> room, Node<B, M> node) {
        void comment(Comment comment) {
            String text = Requests.atMost(Limits.COMMENT_LENGTH, Requests.required(comment.text, "text"), "a comment");
            node.setNotes(node.notes().withComment(text));
            room.goTo(node);
        }

        void rename(Names names) {
            Narrator<B, M> narrator = new Narrator<>(node.game());
            List<String> given = Requests.required(names.names, "names").stream()
                    .map(Requests::name)
                    .toList();
            if (given.size() != narrator.sides().size()) {
                throw new BadInputException("give " + narrator.sides().size() + " names, one for each side");
            }
            for (Side side : narrator.sides()) {
                String name = given.get(side.index());
                room.tree().tags().compute(narrator.id(side), (key, old) -> name.isEmpty() ? null : name);
            }
        }

        void play(Attempt attempt) {
            room.goTo(node.play(attempt.playableAt(node, Watchdog.USUAL)));
        }

        void promote() {
            room.tree().reshape(node::promote);
            room.goTo(node);
        }

        void remove() {
            Node<B, M> parent = node.parent().orElseThrow(() -> new BadInputException("the start cannot be deleted"));
            room.tree().reshape(node::remove);
            room.goTo(parent);
        }
    }

    record Edited(ReviewJson review, String node) {}

    @Inject
    public ReviewRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get(REVIEW, context -> answer(context, room -> ReviewJson.of(room, new NodeIndex<>(room.tree()))));
        router.put(REVIEW + "/names", context -> edit(context, Names.class, Editor::rename));
        router.put(NODE + "/comment", context -> edit(context, Comment.class, Editor::comment));
        router.post(NODE + "/move", context -> edit(context, Attempt.class, Editor::play));
        router.post(NODE + "/promote", context -> edit(context, Editor::promote));
        router.delete(NODE, context -> edit(context, Editor::remove));
    }

    private <T> void edit(Context context, Class<T> body, BiConsumer<Editor<?, ?>, T> edit) {
        T given = Requests.body(context, body);
        edit(context, editor -> edit.accept(editor, given));
    }

    private void edit(Context context, Consumer<Editor<?, ?>> edit) {
        answer(context, room -> apply(edit, room, context));
    }

    private <B extends Board, M extends Move> Edited apply(
            Consumer<Editor<?, ?>> edit, Room<B, M> room, Context context) {
        room.requireOwner(Requests.token(context));
        String named = context.pathParamMap().get("node");
        Node<B, M> node = named == null ? room.current() : room.node(named);
        edit.accept(new Editor<>(room, node));
        rooms.save(room);
        NodeIndex<B, M> index = new NodeIndex<>(room.tree());
        return new Edited(
                ReviewJson.of(room, index), index.entry(room.current()).id());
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
