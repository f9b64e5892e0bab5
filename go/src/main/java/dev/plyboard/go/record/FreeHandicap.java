package dev.plyboard.go.record;

import dev.plyboard.api.Side;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.own.Statements;
import dev.plyboard.engine.record.sgf.SgfFormat;
import dev.plyboard.engine.record.sgf.SgfPoints;
import dev.plyboard.go.Go;
import dev.plyboard.go.notation.GoNotation;
import dev.plyboard.go.rules.Handicap;
import dev.plyboard.sgf.SgfNode;
import dev.plyboard.sgf.SgfProperty;
import java.util.List;
import java.util.Optional;

/**
 * Here Black plays a free handicap as moves, but SGF wants its stones in the root's {@code AB}. They stand there in the
 * order of play, and without the {@code PL} that a set-up always has. If a move has notes or variations, each keeps its
 * node, as a private statement.
 */
final class FreeHandicap {
    private FreeHandicap() {}

    /** Moves a handicap that has been placed in full from the first nodes to the root. */
    static void intoRoot(SgfNode root, Go game) {
        Handicap handicap = game.terms().handicap();
        if (!isFree(handicap) || root.has("PL")) {
            return;
        }
        SgfPoints points = new SgfPoints(game.terms().size());
        List<SgfNode> moves =
                root.mainLine().stream().skip(1).limit(handicap.stones()).toList();
        List<String> stones = moves.stream()
                .flatMap(node -> node.values("B").stream())
                .filter(value -> points.point(value).isPresent())
                .distinct()
                .toList();
        if (stones.size() < handicap.stones()) {
            return;
        }
        root.add("AB", stones);
        SgfNode last = moves.get(moves.size() - 1);
        boolean bare = root.children().size() == 1
                && moves.stream()
                        .allMatch(node -> node.properties().size() == 1
                                && (node.equals(last) || node.children().size() == 1));
        if (bare) {
            root.children().clear();
            root.children().addAll(last.children());
            return;
        }
        Statements statements = new Statements(game);
        for (int i = 0; i < moves.size(); i++) {
            String point =
                    GoNotation.COORDINATES.name(points.point(stones.get(i)).orElseThrow());
            String move = statements.write(new Action.Play(Optional.of(Side.BLACK), point), 0);
            // The move is a node's first property.
            moves.get(i).properties().set(0, new SgfProperty(SgfFormat.STATEMENTS, List.of(move)));
        }
    }

    /** The tree with the stones that {@link #intoRoot} has moved as moves again. The given tree stays as it is. */
    static SgfNode asMoves(SgfNode root, Go game) {
        Handicap handicap = game.terms().handicap();
        List<String> stones = root.values("AB");
        if (!isFree(handicap)
                || !root.values(SgfFormat.STATEMENTS).contains(Header.option("placement", "free"))
                || stones.size() != handicap.stones()
                || root.has("PL")
                || root.has("AW")) {
            return root;
        }
        SgfNode start = new SgfNode(root.line());
        root.properties().stream()
                .filter(property -> !property.name().equals("AB"))
                .forEach(start.properties()::add);
        boolean keptNodes = root.children().stream()
                .limit(1)
                .flatMap(node -> node.values(SgfFormat.STATEMENTS).stream())
                .anyMatch(statement -> statement.startsWith("1. black "));
        SgfNode last = start;
        for (String stone : keptNodes ? List.<String>of() : stones) {
            last = last.addChild(new SgfNode(root.line()));
            last.add("B", List.of(stone));
        }
        last.children().addAll(root.children());
        return start;
    }

    private static boolean isFree(Handicap handicap) {
        return handicap.isTaken() && handicap.placing() == Handicap.Placing.FREE;
    }
}
