package dev.plyboard.go.record;

import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.sgf.SgfGame;
import dev.plyboard.sgf.SgfNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pandanet's format, in files that end in ugf or ugi: sections such as {@code [Header]} and {@code [Data]}. */
public final class Ugf extends GoServerFormat {
    private static final Pattern START = Pattern.compile("(?mi)^[\\h\\uFEFF]*+\\[Header]\\h*+$");

    /** The point, the colour, the move's number, which is 0 for a stone of the start, and the seconds taken. */
    private static final Pattern STONE = Pattern.compile("([A-Z])([A-Z]),([BW])\\d*,(\\d{1,9})(?:,.*)?");

    /** A review's comment names a node, and a commentary's counts the moves. */
    private static final Pattern COMMENT = Pattern.compile("(?i)\\.(Comment|Text),(\\d{1,6})(?:,.*)?");

    public Ugf() {
        super("ugf", START);
    }

    @Override
    public List<String> extensions() {
        return List.of("ugf", "ugi");
    }

    @Override
    public Optional<String> declaredEncoding(String game) {
        Matcher language = Pattern.compile("(?m)^Lang=(\\w++)").matcher(game);
        return language.find() ? Optional.of(language.group(1)) : Optional.empty();
    }

    @Override
    public Optional<SgfGame> parse(RecordInput input) {
        return skipToGame(input) ? Optional.of(new Parser(input).game()) : Optional.empty();
    }

    private static final class Parser {
        private final RecordInput input;
        private final GoServerGame game;
        private final UgfReview review;
        private boolean hasData;
        private Optional<SgfNode> commented = Optional.empty();

        Parser(RecordInput input) {
            this.input = input;
            game = new GoServerGame(input.line());
            review = new UgfReview(game);
        }

        SgfGame game() {
            String section = "";
            int line;
            do {
                line = input.line();
                String text = GoServerGame.nextLine(input);
                if (text.matches("\\[\\w++]")) {
                    section = text.toLowerCase(Locale.ROOT);
                    hasData |= section.equals("[data]");
                    commented = Optional.empty();
                } else if (!text.isEmpty() && !input.isGameTooLarge()) {
                    read(section, text, line);
                }
            } while (input.hasLineBefore(START));
            if (!hasData) {
                game.stop(Fault.unreadable(Fault.CUT_OFF, line, "the game has no section [Data]"));
            }
            return game.finish(input);
        }

        private void read(String section, String text, int line) {
            switch (section) {
                case "[header]" -> readFact(text, line);
                case "[data]" -> readStone(text, line);
                case "[reviewnode]" -> {
                    if (!review.read(text, line)) {
                        input.markSkipped(line);
                    }
                }
                default -> readComment(text, line);
            }
        }

        private void readFact(String text, int line) {
            String[] pair = (text + (text.contains("=") ? "" : "=")).split("=", 2);
            String[] values = (pair[1].strip() + ",,").split("\\s*,\\s*", -1);
            String key = pair[0].strip().toUpperCase(Locale.ROOT);
            switch (key) {
                case "SIZE" -> game.setSize(line, values[0]);
                case "COORDINATETYPE" -> game.setRowsGoUp(values[0].equalsIgnoreCase("IGS"));
                case "RULE" -> game.set("RU", values[0].equalsIgnoreCase("CHN") ? "Chinese" : values[0]);
                case "DATE" -> game.setDate(values[0]);
                case "PLACE" -> game.set("PC", pair[1]);
                case "COPYRIGHT" -> game.set("CP", pair[1]);
                case "COMMENT" -> game.set("GC", pair[1]);
                case "TITLE" -> game.set("EV", values[1].isEmpty() ? values[0] : values[1]);
                case "WINNER" -> game.set("RE", result(values[0], values[1]));
                case "PLAYERB", "PLAYERW" -> {
                    game.set("P" + key.charAt(6), values[0]);
                    game.set(key.charAt(6) + "R", values[1]);
                }
                case "HDCP" -> {
                    game.set("HA", values[0].equals("0") ? "" : values[0]);
                    game.set("KM", GoServerGame.number(values[1]));
                }
                case "CRYPT" -> {
                    if (!values[0].matches("0?")) {
                        game.stop(line, "the game is encrypted; save it again as plain text");
                    }
                }
                default -> {}
            }
        }

        /** A pass is written as a point beyond the board. */
        private void readStone(String text, int line) {
            Matcher stone = STONE.matcher(text.toUpperCase(Locale.ROOT).replaceAll("\\h", ""));
            if (!stone.matches()) {
                if (text.matches("(?i)[A-Z]{0,2}|.*,\\h*([BW]\\d?\\b.*)?|[A-Z]{2},[^M].*")) {
                    game.stop(line, "'" + PlainText.excerpt(text) + "' is no move such as QP,B1,1,0");
                }
                input.markSkipped(line);
                return;
            }
            int column = stone.group(1).charAt(0) - 'A';
            int row = stone.group(2).charAt(0) - 'A';
            if (stone.group(1).matches("[YZ]") && column >= game.size()) {
                game.pass(line, stone.group(3));
            } else if (Integer.parseInt(stone.group(4)) == 0 && game.contains(column, row)) {
                game.setUp(stone.group(3), column, row);
            } else {
                game.play(line, stone.group(3), column, row);
            }
        }

        private void readComment(String text, int line) {
            Matcher heading = COMMENT.matcher(text);
            if (heading.matches()) {
                int number = Integer.parseInt(heading.group(2));
                commented = heading.group(1).equalsIgnoreCase("Text") ? game.after(number) : review.node(number);
            } else if (text.matches("(?i)\\.(End|Fig).*")) {
                if (text.matches("(?i)\\.Fig.*")) {
                    game.warn(line, "a figure is not read, nor any variation in it");
                }
                commented = Optional.empty();
            } else {
                commented.ifPresentOrElse(node -> node.addText("C", text), () -> input.markSkipped(line));
            }
        }
    }

    /** After the winner comes the margin, or C for a resignation and T for time. */
    private static String result(String winner, String how) {
        if (!winner.matches("(?i)[BW]")) {
            return winner.equalsIgnoreCase("D") ? "0" : "";
        }
        String margin = how.equalsIgnoreCase("C") ? "R" : GoServerGame.number(how);
        return (winner + "+" + margin).toUpperCase(Locale.ROOT);
    }
}
