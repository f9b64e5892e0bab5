package dev.plyboard.cli.study;

import dev.plyboard.api.Game;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Written;
import dev.plyboard.engine.record.format.Request;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/** A file written anew, with one of its games as a review has left it and the others as they were. */
record AnnotatedCopy(Records records, Path file, Request request, Reading reviewed, String format) {
    /** Appends every game, and gives a sentence for each thing that the copy lacks. */
    Set<String> appendTo(Consumer<String> text) {
        Set<String> losses = new LinkedHashSet<>();
        String separator = "";
        try (Readings games = records.read(file, request)) {
            while (games.hasNext()) {
                Reading next = games.next();
                Reading game = next.index() == reviewed.index() ? reviewed : next;
                if (game.fault().filter(fault -> !fault.illegal()).isPresent()) {
                    losses.add(
                            "what cannot be read is left out: " + game.problem().orElseThrow());
                }
                if (game.index() == reviewed.index()
                        || game.replay()
                                .filter(other -> holds(other.tree().game()))
                                .isPresent()) {
                    Written written = Records.rewrite(game, format);
                    losses.addAll(written.losses());
                    text.accept(separator + written.text());
                    separator = "\n";
                } else if (game.replay().isPresent()) {
                    losses.add(format + " cannot hold the file's other games");
                }
            }
            games.passedOver().forEach(member -> losses.add(member + " is left out, since it is no record"));
            games.firstSkippedLine()
                    .ifPresent(line -> losses.add("text outside the games is left out, first on line " + line));
        }
        return losses;
    }

    private boolean holds(Game<?, ?> game) {
        return Records.formatsOf(game).contains(format) && Records.holdsCollections(game, format);
    }
}
