package dev.plyboard.cli.records;

import dev.plyboard.cli.console.Exit;
import dev.plyboard.engine.record.Reading;
import java.util.Locale;

/** How the games of a run have fared. */
final class ReplayTotals {
    private int games;
    private int illegal;
    private int unreadable;
    private int warned;

    void add(Reading reading) {
        games++;
        warned += reading.warnings().isEmpty() ? 0 : 1;
        reading.fault().ifPresent(fault -> {
            illegal += fault.illegal() ? 1 : 0;
            unreadable += fault.illegal() ? 0 : 1;
        });
    }

    int games() {
        return games;
    }

    int exitCode() {
        return unreadable > 0 ? Exit.BAD_INPUT : illegal > 0 ? Exit.FAILED : Exit.DONE;
    }

    /** "12 ok, 1 illegal, 0 unreadable; 3 with warnings". */
    String verdicts() {
        return String.format(
                        Locale.ROOT,
                        "%,d ok, %,d illegal, %,d unreadable",
                        games - illegal - unreadable,
                        illegal,
                        unreadable)
                + (warned == 0 ? "" : String.format(Locale.ROOT, "; %,d with warnings", warned));
    }
}
