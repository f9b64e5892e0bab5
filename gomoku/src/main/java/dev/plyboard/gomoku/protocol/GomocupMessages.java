package dev.plyboard.gomoku.protocol;

import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.protocol.ReportedLines;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.SearchScores;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a brain has told of its search in {@code MESSAGE} lines. The protocol leaves their form open, so this knows the
 * words of Rapfi and of those that write as it does. The latest of each figure counts.
 */
final class GomocupMessages {
    /** The evaluation at which the odds are e to one. */
    private static final double SCALE = 200;

    private static final Pattern ONE_POINT = Pattern.compile("[a-z]\\d{1,2}|\\d{1,2},\\d{1,2}");
    private static final Pattern SCORE =
            Pattern.compile("\\b(?:ev|eval|evaluation|score)[\\s:=]++([+-]?)(m?)(\\d{1,9})\\b");
    private static final Pattern NODES = Pattern.compile("(?<!/)\\b(?:n|nodes?)[\\s:=]++(\\d{1,9})([kmg]?)\\b");
    private static final Pattern LINE =
            Pattern.compile("(?:\\bpv|\\bbestline|\\|)[\\s:=]*+((?:\\[?(?:" + ONE_POINT + ")]?\\s*+){1,200}+)$");
    private static final Pattern SIDELINE = Pattern.compile("\\bmultipv (?!1\\b)|\\[pondering]");

    private double chance = Double.NaN;
    private Optional<Proof> proven = Optional.empty();
    private long nodes;
    private List<String> line = List.of();

    void hear(String message) {
        String text = message.toLowerCase(Locale.ROOT);
        if (SIDELINE.matcher(text).find()) {
            return;
        }
        SCORE.matcher(text).results().forEach(score -> {
            boolean ahead = !score.group(1).equals("-");
            proven = score.group(2).isEmpty() ? Optional.empty() : Optional.of(ahead ? Proof.WIN : Proof.LOSS);
            chance = proven.isPresent()
                    ? (ahead ? 1 : 0)
                    : SearchScores.chanceOfLead(Double.parseDouble(score.group(1) + score.group(3)), SCALE);
        });
        NODES.matcher(text)
                .results()
                .forEach(count -> nodes = Long.parseLong(count.group(1))
                        * Map.of("k", 1000L, "m", 1_000_000L, "g", 1_000_000_000L)
                                .getOrDefault(count.group(2), 1L));
        LINE.matcher(text)
                .results()
                .forEach(moves -> line = ONE_POINT
                        .matcher(moves.group(1))
                        .results()
                        .map(MatchResult::group)
                        .toList());
    }

    /** Brains number the rows of a line from either edge. Of the readings that begin with its move, what all share is kept. */
    Optional<Analysis<Move>> analysis(Node<GomokuBoard, Move> node, Move move, GomocupPoints fields) {
        Notation<GomokuBoard, Move> notation = node.game().notation();
        String first = notation.write(node.board(), move);
        List<String> agreed = Stream.of(true, false)
                .map(fromTop -> line.stream()
                        .map(word -> notation.name(point(word, fromTop, fields)))
                        .toList())
                .filter(reading -> reading.indexOf(first) == 0)
                .reduce((one, other) ->
                        one.equals(other) ? one : one.subList(0, Arrays.mismatch(one.toArray(), other.toArray())))
                .orElse(List.of(first));
        return new ReportedLines<>(node, notation).add(agreed, chance, nodes).analysis(nodes, proven);
    }

    private static Point point(String word, boolean fromTop, GomocupPoints fields) {
        List<Point> field = fields.read(word);
        if (!field.isEmpty()) {
            return field.get(0);
        }
        int row = Integer.parseInt(word.substring(1)) - 1;
        return new Point(word.charAt(0) - 'a', fromTop ? fields.size().height() - 1 - row : row);
    }
}
