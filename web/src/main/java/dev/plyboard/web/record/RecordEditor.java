package dev.plyboard.web.record;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Option;
import dev.plyboard.api.Side;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.review.ReviewNotes;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.review.JudgementJobs;
import dev.plyboard.web.room.Room;
import io.javalin.http.ConflictResponse;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The changes that can be made at a node of a record. Each leaves the room at the node to look at next. */
record RecordEditor<B extends Board, M extends Move>(Room<B, M> room, Node<B, M> node) {
    /** A new text, and perhaps the one that its writer began from, so that nobody else's is overwritten unseen. */
    record Comment(@Nullable String text, @Nullable String was) {}

    record Names(@Nullable List<String> names) {}

    record Name(@Nullable String name) {}

    void comment(Comment comment) {
        String text = Requests.atMost(Limits.COMMENT_LENGTH, Requests.required(comment.text, "text"), "a comment");
        String stored = node.notes().comment();
        if (comment.was != null && !stored.equals(comment.was) && !stored.equals(text)) {
            throw new ConflictResponse("this comment was changed elsewhere meanwhile");
        }
        node.setNotes(node.notes().withComment(text));
        room.goTo(node);
    }

    void rename(Names names) {
        List<String> given = Requests.required(names.names, "names").stream()
                .map(Requests::name)
                .toList();
        int sides = node.game().sides().size();
        if (given.size() != sides) {
            throw new BadInputException("give " + sides + " names, one for each side");
        }
        IntStream.range(0, sides).forEach(side -> name(side, given.get(side)));
    }

    void rename(String side, Name name) {
        int last = node.game().sides().size() - 1;
        name(
                Option.integer("the side", "", 0, last).read(PlainText.excerpt(side)),
                Requests.name(Requests.required(name.name, "name")));
    }

    void play(Attempt attempt) {
        room.goTo(node.play(attempt.playableAt(node, Watchdog.USUAL)));
    }

    void annotate(JudgementJobs jobs) {
        ReviewNotes.add(
                jobs.finished(room.id(), room.tree()), room.tree().root().lineEnd());
    }

    void promote() {
        room.tree().reshape(node::promote);
        room.goTo(node);
    }

    void remove() {
        room.goTo(new Deletions(room.facts()).delete(node, room.index()));
    }

    void undelete(Records records) {
        room.goTo(new Deletions(room.facts()).undo(room.tree(), room.index(), records));
    }

    private void name(int side, String name) {
        room.tree()
                .tags()
                .compute(new Narrator<>(node.game()).id(Side.of(side)), (key, old) -> name.isEmpty() ? null : name);
    }
}
