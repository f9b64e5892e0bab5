package dev.plyboard.cli.records;

import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import java.io.ByteArrayInputStream;
import java.util.List;

/** Jazzer's target; see docs/records.md. Any bytes give readings, and what is read can be written and read again. */
public final class RecordFuzzer {
    private static final String NAME = "fuzz." + System.getProperty("plyboard.fuzz", "sgf");

    private RecordFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        for (Reading reading : Trees.all(Trees.RECORDS.read(NAME, new ByteArrayInputStream(bytes), Request.ANY))) {
            if (reading.fault().filter(fault -> fault.rule().equals("plugin")).isPresent()) {
                throw new AssertionError(reading.problem().orElseThrow());
            }
            reading.replay()
                    .ifPresent(replay ->
                            Records.formatsOf(replay.tree().game()).forEach(format -> rewrite(reading, format)));
        }
    }

    private static void rewrite(Reading reading, String format) {
        String text = Records.rewrite(reading, format).text();
        List<Reading> again = Trees.all(text);
        boolean holdsAll = reading.fault().isEmpty() && !format.equals("psq");
        if (again.size() != 1
                || (holdsAll
                        && (again.get(0).fault().isPresent()
                                || again.get(0).orElseThrow().end().ply()
                                        != reading.orElseThrow().end().ply()))) {
            throw new AssertionError("this is read as another game:\n" + text + again);
        }
    }
}
