package dev.plyboard.cli.reference;

import java.util.List;
import java.util.Locale;

/** A command's page for {@code man}, in roff. */
public record ManPage(Usage usage) {
    /** As {@code man} is asked for it: "plyboard-workshop-grade". */
    public String name() {
        return usage.name().replace(' ', '-');
    }

    /** The page, which refers to those of the commands above and below it. */
    public String text(List<Usage> all, String version) {
        StringBuilder roff = new StringBuilder();
        roff.append(".TH ").append(escaped(name().toUpperCase(Locale.ROOT)));
        roff.append(" 1 \"\" \"").append(escaped(version)).append("\"\n");
        roff.append(".SH NAME\n").append(escaped(name() + " - " + usage.summary()));
        roff.append("\n.SH SYNOPSIS\n").append(escaped(usage.synopsis())).append('\n');
        if (!usage.arguments().isEmpty()) {
            roff.append(".SH OPTIONS\n");
            usage.arguments().forEach(argument -> entry(roff, argument.form(), argument.meaning()));
        }
        if (!usage.notes().isEmpty()) {
            roff.append(".SH NOTES\n.nf\n");
            usage.notes().forEach(line -> roff.append(escaped(line)).append('\n'));
            roff.append(".fi\n");
        }
        roff.append(".SH SEE ALSO\n");
        all.stream()
                .filter(other -> isBelow(other, usage) || isBelow(usage, other))
                .forEach(other -> entry(roff, new ManPage(other).name() + "(1)", other.summary()));
        return roff.toString();
    }

    private static boolean isBelow(Usage command, Usage parent) {
        return command.name().startsWith(parent.name() + " ");
    }

    private static void entry(StringBuilder roff, String term, String meaning) {
        roff.append(".TP\n\\fB").append(escaped(term)).append("\\fR\n");
        roff.append(escaped(meaning)).append('\n');
    }

    /** Unescaped, hyphens and quotes are typeset so that they cannot be pasted, and a first dot begins a request. */
    private static String escaped(String text) {
        return text.replace("\\", "\\e")
                .replace("-", "\\-")
                .replace("'", "\\(aq")
                .replace("~", "\\(ti")
                .replaceAll("(?m)^\\.", "\\\\&.");
    }
}
