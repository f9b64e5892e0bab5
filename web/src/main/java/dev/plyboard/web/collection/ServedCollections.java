package dev.plyboard.web.collection;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.CacheBuilder;
import com.google.common.hash.Hashing;
import com.google.common.util.concurrent.MoreExecutors;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.collection.GameCollection;
import dev.plyboard.engine.collection.KeptUploads;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.text.TextEncoding;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.ServerThreads;
import dev.plyboard.web.json.Json;
import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The folders that the host offers, and the files of several games that have been uploaded. */
@Singleton
public final class ServedCollections implements AutoCloseable {
    private static final int MOST_OPEN = 100;

    /** What an upload was sent with. */
    public record About(
            String name,
            @Nullable String game,
            @Nullable String variant,
            @Nullable String encoding) {
        public Request request() {
            Choice choice = new Choice(Optional.ofNullable(variant), Map.of());
            return new Request(
                    Optional.ofNullable(game),
                    choice,
                    false,
                    Optional.ofNullable(encoding).map(TextEncoding::named));
        }

        /** A name that every disk takes, with the extensions that hint at the format. */
        String fileName() {
            return "_" + name.substring(Math.max(0, name.length() - 60)).replaceAll("[^\\w.-]|\\.$", "_");
        }
    }

    private final Catalogue catalogue;
    private final Records records;
    private final DataFolder data;
    private final Limits limits;
    private final KeptUploads kept;
    private final Map<String, ServedCollection> offered = new LinkedHashMap<>();
    private final Map<String, ServedCollection> uploads = CacheBuilder.newBuilder()
            .maximumSize(MOST_OPEN)
            .<String, ServedCollection>build()
            .asMap();

    /** The host's folders share an index and may take minutes, for which no upload should wait. */
    private final ExecutorService forFolders = Executors.newSingleThreadExecutor(ServerThreads.named("indexer"));

    private final ExecutorService forUploads = Executors.newSingleThreadExecutor(ServerThreads.named("indexer"));

    @Inject
    ServedCollections(Catalogue catalogue, Records records, DataFolder data, Limits limits) {
        this.catalogue = catalogue;
        this.records = records;
        this.data = data;
        this.limits = limits;
        kept = new KeptUploads(data.resolve("collections"));
    }

    /** Lets everybody who reaches the server search a file or folder. Nothing in it is ever changed. */
    public synchronized void offer(Path path) {
        Path root = path.toAbsolutePath().normalize();
        if (!Files.exists(root)) {
            throw new BadInputException(path + ": no such file or folder");
        }
        String id = idOf(root.toString(), new byte[0]);
        Path index = GameCollection.indexIn(data, Optional.empty());
        var games = new GameCollection(List.of(root.toString()), index, catalogue, records, Request.ANY);
        String name = String.valueOf(root.getFileName());
        offered.putIfAbsent(id, new ServedCollection(id, name, root, Request.ANY, games, false, forFolders));
    }

    /** Keeps an upload, and answers its id. The same file gets the same id, which only who has the file can know. */
    public synchronized String keep(About about, byte[] bytes) {
        String id = idOf(about.toString(), bytes);
        kept.keep(id, about.fileName(), bytes, Uncheck.get(() -> Json.MAPPER.writeValueAsBytes(about)));
        return id;
    }

    public synchronized ServedCollection get(String id) {
        ServedCollection known = offered.get(id);
        if (known != null) {
            return known;
        }
        File described = Optional.of(id)
                .filter(text -> text.matches("[0-9a-f]{32}"))
                .flatMap(kept::about)
                .orElseThrow(() -> new NotFoundResponse("there is no such collection; open its file again"));
        Path folder = kept.folderOf(id);
        return uploads.computeIfAbsent(id, none -> {
            About about = Uncheck.get(() -> Json.MAPPER.readValue(described, About.class));
            Path file = folder.resolve(about.fileName());
            Records limited = records.unpackingAtMost(limits.uploadBytes());
            var games = new GameCollection(
                    List.of(file.toString()), folder.resolve("index.db"), catalogue, limited, about.request());
            return new ServedCollection(id, about.name, file, about.request(), games, true, forUploads);
        });
    }

    synchronized List<ServedCollection> offered() {
        return List.copyOf(offered.values());
    }

    @Override
    public void close() {
        for (ExecutorService indexer : List.of(forFolders, forUploads)) {
            indexer.shutdownNow();
            MoreExecutors.shutdownAndAwaitTermination(indexer, Duration.ofSeconds(10));
        }
    }

    private static String idOf(String about, byte[] bytes) {
        return Hashing.sha256()
                .newHasher()
                .putString(about, UTF_8)
                .putBytes(bytes)
                .hash()
                .toString()
                .substring(0, 32);
    }
}
