package dev.plyboard.engine.review;

import java.util.Locale;
import java.util.stream.Stream;

/** What a move is called, by how much of its player's chance it gives away. */
public enum Verdict {
    GOOD(0, ""),
    INACCURACY(0.05, "?!"),
    MISTAKE(0.10, "?"),
    BLUNDER(0.20, "??");

    private final double leastLoss;
    private final String sign;

    Verdict(double leastLoss, String sign) {
        this.leastLoss = leastLoss;
        this.sign = sign;
    }

    public static Verdict of(double loss) {
        return Stream.of(BLUNDER, MISTAKE, INACCURACY)
                .filter(verdict -> loss >= verdict.leastLoss)
                .findFirst()
                .orElse(GOOD);
    }

    public double leastLoss() {
        return leastLoss;
    }

    public String sign() {
        return sign;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
