package dev.plyboard.engine.collection;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.PluginWatch;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.Node;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.apache.commons.io.function.Uncheck;

/**
 * The games in some files and folders, with an index that follows them. Collections may share an index. Any thread may
 * search, also while one updates. Processes take turns to update an index, but threads must see to that themselves.
 *
 * <pre>{@code
 * GameCollection games = new GameCollection(List.of("club"), GameCollection.indexIn(data, none), catalogue, records, Request.ANY);
 * games.update(share -> {});
 * games.find(GameQuery.of("ann 2026"), 0, 50, System.out::println);
 * }</pre>
 */
public final class GameCollection {
    /**
     * What an update found.
     *
     * @param read how many files were new or changed
     * @param faulty how many games have a fault, and so are searched in part or not at all
     * @param problem the first such fault
     */
    public record State(int read, int faulty, Optional<String> problem) {}

    private final List<String> paths;
    private final Path index;
    private final Catalogue catalogue;
    private final Records records;
    private final Request request;

    /** The files of the last update, or of the one under way. */
    private volatile List<Listed> listed = List.of();

    private static final class Listed {
        final RecordFile file;
        final String path;
        volatile int id;

        Listed(RecordFile file, String path) {
            this.file = file;
            this.path = path;
        }
    }

    /** An index must always be used with the same request. */
    public GameCollection(List<String> paths, Path index, Catalogue catalogue, Records records, Request request) {
        this.paths = List.copyOf(paths);
        this.index = index;
        this.catalogue = catalogue;
        this.records = records;
        this.request = request;
    }

    /** The index of the user's own files, as read in an encoding. */
    public static Path indexIn(DataFolder data, Optional<Charset> encoding) {
        return data.resolve("index").resolve(encoding.map(Charset::name).orElse("games") + ".db");
    }

    /** Reads the files that are new or changed, telling the share that is done, and forgets those that have gone. */
    public State update(DoubleConsumer progress) {
        Map<String, Listed> files = new LinkedHashMap<>();
        for (String name : paths) {
            if (!Files.exists(Path.of(name))) {
                throw new BadInputException(name + ": no such file or folder");
            }
            String start = Path.of(name).toString();
            String root = absolute(name);
            for (RecordFile file : Uncheck.get(() -> RecordFile.under(name))) {
                String below = file.path().toString().substring(start.length());
                String path =
                        below.isEmpty() || below.startsWith(File.separator) ? root + below : absolute(file.name());
                files.putIfAbsent(path, new Listed(file, path));
            }
        }
        PluginWatch watch = records.newWatch();
        try {
            return update(files, watch, progress);
        } catch (IndexDatabase.Damaged deleted) {
            return update(files, watch, progress);
        }
    }

    /** Tells the games that match, in the order of their files, but only so many from a place on. Answers how many match. */
    public int find(GameQuery query, int from, int most, Consumer<FoundGame> each) {
        return IndexDatabase.use(index, database -> search(database).find(query, from, most, each));
    }

    /** One game, by its file's name and its index there. */
    public Optional<FoundGame> get(Predicate<RecordFile> file, int number) {
        Optional<Listed> named =
                listed.stream().filter(one -> file.test(one.file)).findFirst();
        return named.flatMap(
                one -> IndexDatabase.use(index, database -> search(database).get(one.id, number)));
    }

    /** The moves that were played from a position, the commonest first. */
    public List<PlayedMove> explore(Node<?, ?> node) {
        return IndexDatabase.use(index, database -> search(database).explore(node));
    }

    /** The games of a file, read as the index read them. */
    public Readings read(RecordFile file) {
        return records.read(file.path(), request);
    }

    private IndexSearch search(IndexDatabase database) {
        Map<Integer, RecordFile> files = new LinkedHashMap<>();
        listed.forEach(one -> files.put(one.id, one.file));
        PluginWatch watch = records.newWatch();
        return new IndexSearch(database, new IndexedSettings(database, catalogue, watch), watch, files);
    }

    private State update(Map<String, Listed> files, PluginWatch watch, DoubleConsumer progress) {
        Optional<State> unchanged = IndexDatabase.use(index, database -> {
            boolean same = compare(database, new IndexedSettings(database, catalogue, watch), files)
                            .isEmpty()
                    && files.values().stream().allMatch(file -> file.id != 0);
            return same ? Optional.of(state(database, files, 0)) : Optional.empty();
        });
        if (unchanged.isPresent()) {
            listed = List.copyOf(files.values());
            return unchanged.get();
        }
        Path lock = Path.of(index + ".lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            return IndexDatabase.use(index, database -> write(database, files, watch, progress));
        } catch (IOException e) {
            throw new StorageException(lock, e);
        }
    }

    private State write(IndexDatabase database, Map<String, Listed> files, PluginWatch watch, DoubleConsumer progress)
            throws SQLException {
        IndexedSettings kinds = new IndexedSettings(database, catalogue, watch);
        IndexWriter writer = new IndexWriter(database, kinds, records, request, watch);
        for (int outdated : compare(database, kinds, files)) {
            writer.remove(outdated);
        }
        listed = List.copyOf(files.values());
        List<Listed> changed = listed.stream().filter(one -> one.id == 0).toList();
        double total = 1 + changed.stream().mapToLong(one -> one.file.size()).sum();
        long done = 0;
        for (Listed one : changed) {
            long before = done;
            one.id = writer.begin(one.path);
            writer.read(one.id, one.file, bytes -> progress.accept(Math.min(1, (before + bytes) / total)));
            done += one.file.size();
        }
        writer.finish();
        return state(database, files, changed.size());
    }

    /** Gives the files that are indexed as they are now their ids, and answers the ids of those that are outdated. */
    private Set<Integer> compare(IndexDatabase database, IndexedSettings kinds, Map<String, Listed> files)
            throws SQLException {
        files.values().forEach(file -> file.id = 0);
        Set<Integer> outdated = new HashSet<>();
        IndexDatabase.Row each = row -> {
            Listed now = files.get(row.getString(1));
            long plugins = row.getLong(5);
            if (now != null
                    && now.file.size() == row.getLong(3)
                    && now.file.modified() == row.getLong(4)
                    && (plugins == 0 || plugins == kinds.pluginsMark())
                    && (now.file.found() || !row.getBoolean(6))) {
                now.id = row.getInt(2);
            } else {
                outdated.add(row.getInt(2));
            }
        };
        for (String name : paths) {
            String root = absolute(name);
            String folder = root.endsWith(File.separator) ? root.substring(0, root.length() - 1) : root;
            database.query(
                    "SELECT path, id, size, modified, plugins, passed FROM files WHERE path = ? OR path > ? AND path < ?",
                    each,
                    root,
                    folder + File.separatorChar,
                    folder + (char) (File.separatorChar + 1));
        }
        return outdated;
    }

    private static State state(IndexDatabase database, Map<String, Listed> files, int read) throws SQLException {
        int[] faulty = {0};
        List<String> problems = new ArrayList<>();
        database.query("SELECT path, faulty, problem FROM files WHERE faulty > 0 ORDER BY +path", row -> {
            Listed one = files.get(row.getString(1));
            if (one != null) {
                faulty[0] += row.getInt(2);
                problems.add(one.file.name() + row.getString(3));
            }
        });
        return new State(read, faulty[0], problems.stream().findFirst());
    }

    private static String absolute(String name) {
        return Path.of(name).toAbsolutePath().normalize().toString();
    }
}
