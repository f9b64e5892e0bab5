package dev.plyboard.go.record;

import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.sgf.SgfGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The format of WBaduk and Cyberoro: a line for each fact in a fixed order, then moves such as {@code PMABBQEEQ}. Older
 * files begin each fact with {@code GI}, in another order.
 */
public final class Ngf extends GoServerFormat {
    /** The facts up to the first move. The first, a title, may be any text. */
    private static final Pattern START = Pattern.compile("(?m)^(?:.*+\\R++\\h*+\\d\\d?\\h*+\\R++(?:.++\\R++){3,10}"
            + "|\\uFEFF?(?:GI.*+\\R++){8,12})\\h*+PM[A-Z]{2}[BW][A-Z]{2}");

    /** The move's number in two letters, its colour, and its column and row from B. */
    private static final Pattern MOVE = Pattern.compile("(?i)PM[A-Z]{2}([BW])([A-Z])([A-Z])\\S{0,2}");

    private static final Pattern OLD_COMMENT = Pattern.compile("IDB\\[(\\d{1,5})](.*?)(?:\\[EndTxt])?");
    private static final Pattern RANKED = Pattern.compile("(.*\\S)\\s++(\\S{1,6})");
    private static final int MOST_FACTS = 100;

    /** On which line each fact stands, counted from the title's 0. */
    private record Order(int white, int site, int size, int handicap, int komi, int date, int result, int moves) {}

    private static final Order USUAL = new Order(2, 4, 1, 5, 7, 8, 10, 11);
    private static final Order OLD = new Order(1, 3, 6, 7, 9, 5, -1, 10);

    public Ngf() {
        super("ngf", START);
    }

    @Override
    public Optional<SgfGame> parse(RecordInput input) {
        int first = input.line();
        List<String> facts = new ArrayList<>();
        while (!input.atEnd() && !MOVE.matcher(input.peekLine().strip()).matches() && facts.size() < MOST_FACTS) {
            facts.add(GoServerGame.nextLine(input));
        }
        if (facts.stream().allMatch(String::isEmpty) && input.atEnd()) {
            return Optional.empty();
        }
        GoServerGame game = new GoServerGame(first);
        int announced = describe(game, facts, first);
        while (!input.atEnd()) {
            readStep(input, game);
        }
        if (game.moves() < announced) {
            game.warn(first, "the file announces " + announced + " moves, and holds " + game.moves());
        }
        return Optional.of(game.finish(input));
    }

    private static void readStep(RecordInput input, GoServerGame game) {
        int line = input.line();
        String text = GoServerGame.nextLine(input);
        Matcher move = MOVE.matcher(text.toUpperCase(Locale.ROOT));
        Matcher comment = OLD_COMMENT.matcher(text);
        if (move.matches() && (move.group(2) + move.group(3)).equals("AA")) {
            game.pass(line, move.group(1));
        } else if (move.matches()) {
            game.play(
                    line,
                    move.group(1),
                    move.group(2).charAt(0) - 'B',
                    move.group(3).charAt(0) - 'B');
        } else if (text.matches("PM\\S*|.*PM[A-Z]{2}[BW][A-Z]{4}.*")) {
            game.stop(line, "'" + PlainText.excerpt(text) + "' is no move such as PMABBQEEQ");
        } else if (comment.matches()) {
            game.after(Integer.parseInt(comment.group(1)))
                    .ifPresentOrElse(
                            node -> node.addText("C", comment.group(2).strip()), () -> input.markSkipped(line));
        } else if (!text.matches("(GI\\d*)?")) {
            input.markSkipped(line);
        }
    }

    /** Reads the facts, and answers how many moves they announce. */
    private static int describe(GoServerGame game, List<String> lines, int first) {
        boolean old = lines.stream().filter(line -> line.startsWith("GI")).count() > OLD.size;
        Order order = old ? OLD : USUAL;
        List<String> facts = old
                ? lines.stream()
                        .filter(line -> line.startsWith("GI"))
                        .map(line -> line.substring(2).strip())
                        .toList()
                : fromTitle(lines);
        IntFunction<String> fact = index -> index >= 0 && index < facts.size() ? facts.get(index) : "";
        game.set("RU", "Korean");
        game.set("EV", fact.apply(0));
        game.set("PC", fact.apply(order.site));
        setPlayer(game, "W", fact.apply(order.white));
        setPlayer(game, "B", fact.apply(order.white + 1));
        game.setDate(fact.apply(order.date));
        game.set("RE", result(fact.apply(order.result)));
        game.setSize(first + order.size, fact.apply(order.size));
        String handicap = fact.apply(order.handicap);
        if (handicap.matches("\\d\\d?")) {
            game.placeHandicap(first + order.handicap, Integer.parseInt(handicap));
        } else {
            game.stop(first + order.handicap, "'" + PlainText.excerpt(handicap) + "' is no handicap");
        }
        // In an even game the komi is written without its half point.
        String komi = fact.apply(order.komi);
        game.set("KM", handicap.equals("0") && komi.matches("\\d+") ? komi + ".5" : komi);
        String moves = fact.apply(order.moves);
        return moves.matches("\\d{1,5}") ? Integer.parseInt(moves) : 0;
    }

    /** The title is the line before the size. Mail may stand before it, and a conversion may have doubled each line end. */
    private static List<String> fromTitle(List<String> lines) {
        int size = IntStream.range(1, lines.size())
                .filter(index -> lines.get(index).matches("\\d\\d?"))
                .findFirst()
                .orElse(1);
        List<String> facts = lines.subList(Math.min(size - 1, lines.size()), lines.size());
        return facts.size() > 2 * USUAL.moves
                ? lines.stream().filter(line -> !line.isEmpty()).toList()
                : facts;
    }

    private static void setPlayer(GoServerGame game, String colour, String text) {
        Matcher ranked = RANKED.matcher(text.length() < 200 ? text : "");
        boolean hasRank = ranked.matches() && ranked.group(2).matches(".*[\\d段级級단급].*");
        game.set("P" + colour, hasRank ? ranked.group(1) : text);
        game.set(
                colour + "R",
                hasRank ? ranked.group(2).replace("DP", "P").replace("*", "").toLowerCase(Locale.ROOT) : "");
    }

    /** "Black wins by resign!", "White loses on time" or "Black wins by 0.5!". Other words are kept as they are. */
    private static String result(String text) {
        Matcher said = Pattern.compile("(?i)(black|white) (win|lose)(.*)").matcher(text);
        if (!said.find()) {
            return text;
        }
        boolean blackWins =
                said.group(1).equalsIgnoreCase("black") == said.group(2).equalsIgnoreCase("win");
        String how = said.group(3).toLowerCase(Locale.ROOT);
        String margin = Pattern.compile("\\d+(\\.\\d+)?")
                .matcher(how)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        return (blackWins ? "B+" : "W+") + (how.contains("resign") ? "R" : how.contains("time") ? "T" : margin);
    }
}
