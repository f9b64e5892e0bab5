package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plyboard.testing.ApiClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Calls every route about one game as one client, and keeps each answer whole, with the game's id blanked. */
final class Fetcher {
    /** By request, in order. Each character of a body is one byte. */
    final Map<String, String> answers = new LinkedHashMap<>();

    private final ApiClient client;
    private final String id;

    Fetcher(ApiClient client, String id) {
        this.client = client;
        this.id = id;
    }

    /** The routes about the game as a whole. Nothing is changed, unless one of the attempts is a legal move. */
    void fetchGame(List<String> attempts) {
        int version = client.state(id).path("version").asInt();
        for (String route :
                List.of("", "?seat=0", "?seat=1", "?seat=-1", "/record/plyboard", "/record/plyboard?seat=0")) {
            fetch("GET", "/api/games/ID" + route, "");
        }
        attempts.forEach(attempt -> fetch("POST", "/api/games/ID/move", "{'version':" + version + "," + attempt + "}"));
        for (String action : List.of("accept", "decline", "toggle", "agree", "resume", "resign?seat=0")) {
            fetch("POST", "/api/games/ID/" + action, "{'version':" + version + ",'cell':'red:a1'}");
        }
        fetch("POST", "/api/games/ID/join", "{'invitation':'guessed'}");
        fetch("POST", "/api/reviews", "{'copyOf':'ID'}");
        fetch("GET", "/api/reviews/ID", "");
        fetch("POST", "/api/saved", "{'ids':['ID']}");
        fetch("DELETE", "/api/games/ID", "");
    }

    /** The routes about a node. */
    void fetchNode(String node, List<String> attempts) {
        String path = "/api/games/ID/nodes/" + node;
        for (String route : List.of("", "?seat=0", "/picture/svg", "/picture/svg?seat=0")) {
            fetch("GET", path + route, "");
        }
        fetch("POST", path + "/advice", "");
        attempts.forEach(attempt -> fetch("POST", path + "/explanation", "{" + attempt + "}"));
        fetch("POST", "/api/reviews/ID/nodes/" + node + "/promote", "");
    }

    void fetch(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(client.server().resolve(path.replace("ID", id)))
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(
                                body.replace("ID", id).replace('\'', '"')))
                .header("Authorization", "Bearer " + client.token())
                .build();
        HttpResponse<String> answer = client.http()
                .sendAsync(request, HttpResponse.BodyHandlers.ofString(ISO_8859_1))
                .join();
        Map<String, List<String>> headers = new TreeMap<>(answer.headers().map());
        headers.keySet()
                .removeIf(name -> name.equalsIgnoreCase("date")
                        || (path.equals("/api/saved") && name.equalsIgnoreCase("content-length")));
        keep(method + " " + path + " " + body, answer.statusCode() + " " + headers + " " + answer.body());
    }

    /** The time of saving is the disk's, and is blanked too. */
    void keep(String request, String answer) {
        answers.put(answers.size() + " " + request, answer.replace(id, "ID").replaceAll("\"savedAt\":\"[^\"]*", ""));
    }
}
