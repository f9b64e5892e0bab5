package dev.plyboard.engine.record.sgf;

import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.sgf.SgfNode;

/** Clocks in SGF's terms. What a record already says of the time stands. */
final class SgfClocks {
    private SgfClocks() {}

    /** {@code TM}, and {@code OT} in the words that the servers use. */
    static void addControl(Clock control, SgfNode root) {
        if (root.has("TM")) {
            return;
        }
        root.addText("TM", seconds(control.main()));
        if (control.periods() > 0) {
            root.addText("OT", control.periods() + "x" + seconds(control.period()) + " byo-yomi");
        } else if (control.increment() > 0) {
            root.addText("OT", seconds(control.increment()) + " fischer");
        }
    }

    /** {@code BL} or {@code WL}. In byo-yomi that is the period, and {@code OB} or {@code OW} says how many are left. */
    static void addTimeLeft(Clock left, String colour, SgfNode node) {
        if (node.has(colour + "L")) {
            return;
        }
        boolean inOvertime = left.main() == 0 && left.periods() > 0;
        node.addText(colour + "L", seconds(inOvertime ? left.period() : left.main()));
        if (inOvertime) {
            node.addText("O" + colour, Integer.toString(left.periods()));
        }
    }

    private static String seconds(long millis) {
        return Narrator.number(millis / 1000.0);
    }
}
