package dev.plyboard.cli.board;

import dev.plyboard.api.view.Look;
import dev.plyboard.engine.picture.Colours;
import dev.plyboard.engine.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The colours of an empty board.
 *
 * @param rgb what {@code board} looks like
 * @param hollow of a dark square or a pit
 */
record BoardColours(int rgb, int board, int line, int label, int hollow) {
    private static final BoardColours WOOD = new BoardColours(0xD7AF5F, 179, 94, 52, 137);
    private static final BoardColours FELT = new BoardColours(0x5FAF5F, 71, 22, Ansi256.BLACK, 65);
    private static final BoardColours PAPER = new BoardColours(0xB2B2B2, 249, 242, 235, 245);
    private static final BoardColours STEEL = new BoardColours(0x5F87AF, 67, 17, Ansi256.BLACK, 60);

    /** A character has no outline, so a piece nearer to the ground's colour than this is hard to see. */
    private static final int LEAST_CONTRAST = 100;

    /** The surface that the view asks for, unless a side's pieces would vanish on it. */
    static BoardColours of(Scene scene) {
        BoardColours asked = switch (scene.view().surface()) {
            case WOOD -> WOOD;
            case FELT -> FELT;
            case PAPER, TEXT -> PAPER;
        };
        return Stream.of(asked, STEEL, PAPER)
                .filter(ground -> setsOff(ground.rgb, scene.sides()))
                .findFirst()
                .orElse(asked);
    }

    /** The palette's colour for a ground, made as much darker or lighter as it takes for these pieces to show on it. */
    static int under(List<Look> pieces, int rgb) {
        return Ansi256.nearest(IntStream.of(0, -8, 8, -16, 16, -24, 24, -32, 32, -40, 40, -50, 50)
                .map(percent -> Colours.mix(rgb, percent < 0 ? 0 : 0xFFFFFF, Math.abs(percent) / 100.0))
                .filter(ground -> isGrey(rgb) || !isGrey(ground))
                .filter(ground -> setsOff(Ansi256.shown(ground), pieces))
                .findFirst()
                .orElse(rgb));
    }

    private static boolean isGrey(int rgb) {
        int shown = Ansi256.shown(rgb);
        return shown == (shown & 0xFF) * 0x010101;
    }

    private static boolean setsOff(int ground, List<Look> pieces) {
        return pieces.stream()
                .allMatch(look -> Math.sqrt(Colours.squaredDistance(ground, look.rgb())) >= LEAST_CONTRAST);
    }
}
