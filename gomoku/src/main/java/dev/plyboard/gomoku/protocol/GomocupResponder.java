package dev.plyboard.gomoku.protocol;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Move;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.protocol.Responder;
import dev.plyboard.engine.protocol.Service;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.gomoku.Gomoku;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.setup.GomokuOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Our engine's side of the Gomocup protocol. A command that is refused leaves the board as it was. */
final class GomocupResponder implements Responder {
    private static final Pattern OWNED = Pattern.compile("(.*),\\s*+([12])");
    /** Rapfi's form of a stone in SWAP2BOARD. The order of the stones already tells their colours. */
    private static final Pattern WITH_OWNER = Pattern.compile("^([^,]*+,[^,]*+),\\s*+[12]$");

    private static final String BOARD = "BOARD";
    private static final String SWAP2 = "SWAP2BOARD";

    private final Service<GomokuBoard, Move> service;
    private final GomocupInfo info = new GomocupInfo();
    private final GomocupMoves moves;
    private final List<String> blockLines = new ArrayList<>();
    /** The command whose lines are being read up to DONE. */
    private Optional<String> block = Optional.empty();

    private Optional<GomocupPoints> started = Optional.empty();
    private List<GomocupStone> stones = List.of();

    GomocupResponder(Gomoku game, Service<GomokuBoard, Move> service) {
        this.service = service;
        moves = new GomocupMoves(game, info, service);
    }

    @Override
    public boolean answer(String line) {
        String[] parts = line.strip().split("\\s+", 2);
        String command = parts[0].toUpperCase(Locale.ROOT);
        if (command.equals("END")) {
            return false;
        } else if (block.isPresent()) {
            continueBlock(block.get(), line.strip());
        } else {
            run(command, parts.length == 2 ? parts[1] : "");
        }
        return true;
    }

    @Override
    public void refuse(String reason) {
        service.say("ERROR " + reason);
    }

    private void run(String command, String rest) {
        switch (command) {
            case "" -> {}
            case "START", "RECTSTART" ->
                start(GomokuOptions.SIZE.read(PlainText.excerpt(rest).replace(',', 'x')));
            case "RESTART" -> start(fields().size());
            case "ABOUT" -> service.say("name=\"" + Service.NAME + "\", version=\"" + service.version() + "\"");
            case "INFO" -> {
                String[] pair = (rest + " ").split("\\s+", 2);
                info.put(pair[0].toLowerCase(Locale.ROOT), pair[1].strip());
            }
            case "BEGIN" -> move(stones);
            case "TURN" -> move(plus(stones, rest, false));
            case "PLAY" -> {
                stones = plus(stones, rest, true);
                service.say(fields().name(point(rest)));
            }
            case "TAKEBACK" -> takeBack(point(rest));
            case BOARD, SWAP2 -> {
                block = Optional.of(command);
                blockLines.clear();
            }
            default -> service.say("UNKNOWN " + PlainText.excerpt(command) + " is no command");
        }
    }

    /** A fault in a block is reported once, at its end. Past a full board there must be one, so no more is kept. */
    private void continueBlock(String command, String line) {
        if (line.equalsIgnoreCase("DONE")) {
            block = Optional.empty();
            if (command.equals(BOARD)) {
                move(readBoard());
            } else {
                swap2();
            }
        } else if (!line.isEmpty()
                && blockLines.size()
                        <= started.map(fields -> fields.size().area()).orElse(0)) {
            blockLines.add(PlainText.excerpt(line));
        }
    }

    private void start(Size size) {
        moves.start(size);
        started = Optional.of(new GomocupPoints(size));
        stones = List.of();
        info.restartClock();
        service.say("OK");
    }

    private void move(List<GomocupStone> position) {
        info.requireSound();
        String field = fields().name(moves.move(fields().size(), position));
        stones = plus(position, field, true);
        service.say(field);
    }

    private List<GomocupStone> readBoard() {
        List<GomocupStone> position = List.of();
        for (String line : blockLines) {
            Matcher parts = OWNED.matcher(line);
            if (!parts.matches()) {
                throw new BadInputException("'" + line + "' is no stone; write x,y,1 or x,y,2");
            }
            position = plus(position, parts.group(1), parts.group(2).equals("1"));
        }
        return position;
    }

    private void swap2() {
        info.requireSound();
        if (!List.of(0, 3, 5).contains(blockLines.size())) {
            throw new BadInputException(SWAP2 + " takes 0, 3 or 5 stones, not " + blockLines.size());
        }
        List<GomocupStone> given = List.of();
        for (String line : blockLines) {
            given = plus(given, WITH_OWNER.matcher(line).replaceFirst("$1"), false);
        }
        List<Point> points =
                new ArrayList<>(given.stream().map(GomocupStone::point).toList());
        List<Point> added = moves.swap2(fields().size(), points);
        points.addAll(added);
        // Should TURN follow and not BOARD, the opponent is to move, so the last stone is ours.
        stones = IntStream.range(0, points.size())
                .mapToObj(at -> new GomocupStone(points.get(at), (points.size() - at) % 2 == 1))
                .toList();
        service.say(
                added.isEmpty() ? "SWAP" : added.stream().map(fields()::name).collect(Collectors.joining(" ")));
    }

    private void takeBack(Point point) {
        List<GomocupStone> rest =
                stones.stream().filter(stone -> !stone.point().equals(point)).toList();
        if (rest.size() == stones.size()) {
            throw new BadInputException("there is no stone on " + fields().name(point));
        }
        stones = rest;
        service.say("OK");
    }

    private List<GomocupStone> plus(List<GomocupStone> position, String field, boolean own) {
        Point point = point(field);
        if (position.stream().anyMatch(stone -> stone.point().equals(point))) {
            throw new BadInputException(fields().name(point) + " is occupied");
        }
        return Stream.concat(position.stream(), Stream.of(new GomocupStone(point, own)))
                .toList();
    }

    private Point point(String field) {
        List<Point> points = fields().read(field);
        if (points.size() != 1 || !fields().size().contains(points.get(0))) {
            throw new BadInputException("'" + PlainText.excerpt(field) + "' is no point x,y of the board");
        }
        return points.get(0);
    }

    private GomocupPoints fields() {
        return started.orElseThrow(() -> new BadInputException("there is no board before START"));
    }
}
