package dev.plyboard.engine.collection;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.file.StorageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A connection to the SQLite file of an index. The file holds nothing that the records do not, so it may go at any time. */
final class IndexDatabase implements AutoCloseable {
    /** Raise this when the tables, the hashes or what a reader makes of a file change. A new release does so by itself. */
    private static final int VERSION = 1;

    private static final int CORRUPT = 11;
    private static final int NOT_A_DATABASE = 26;

    private static final List<String> TABLES = List.of(
            // A size of -1 says that the file must be read again. "plugins" marks those on which its games may depend.
            "files (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT UNIQUE, size, modified, plugins, passed, faulty, problem)",
            "surveys (start INTEGER PRIMARY KEY, board, hash)",
            "kinds (id INTEGER PRIMARY KEY, game, variant, options, UNIQUE (game, variant, options))",
            "games (id INTEGER PRIMARY KEY, file INTEGER, number INTEGER, member, memberStart, kind INTEGER, plies, names,"
                    + " event, date, result, winner, plainNames, plainEvent, plainDate, plainResult, plainRest,"
                    + " UNIQUE (file, number))",
            "batches (first INTEGER PRIMARY KEY, last)",
            "positions (bucket INTEGER, batch INTEGER, postings, UNIQUE (bucket, batch))");

    interface Row {
        void read(ResultSet row) throws SQLException;
    }

    interface Work<T> {
        T with(IndexDatabase database) throws SQLException;
    }

    /** The file was damaged, and has been deleted. */
    static final class Damaged extends BadInputException {
        private static final long serialVersionUID = 1;

        Damaged(SQLException cause) {
            super("the index was damaged, and will be built again; try once more", cause);
        }
    }

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    private IndexDatabase(Path file) throws SQLException {
        connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
    }

    /** Does some work in a transaction, on an index that is made if it is missing or of another version. */
    static <T> T use(Path file, Work<T> work) {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            try (IndexDatabase database = new IndexDatabase(file)) {
                database.prepare();
                database.execute("BEGIN");
                T answer = work.with(database);
                database.execute("COMMIT");
                return answer;
            }
        } catch (SQLException e) {
            if (e.getErrorCode() != CORRUPT && e.getErrorCode() != NOT_A_DATABASE) {
                throw new BadInputException("cannot use the index " + file + ": " + e.getMessage(), e);
            }
            Stream.of("", "-wal", "-shm").forEach(end -> FileUtils.deleteQuietly(new File(file + end)));
            throw new Damaged(e);
        } catch (IOException e) {
            throw new StorageException(file, e);
        }
    }

    private void prepare() throws SQLException {
        execute("PRAGMA busy_timeout = 60000");
        execute("PRAGMA synchronous = NORMAL");
        int version = Objects.hash(VERSION, IndexDatabase.class.getPackage().getImplementationVersion());
        if (number("PRAGMA user_version") != version) {
            // With a log, one process may search while another indexes.
            execute("PRAGMA journal_mode = WAL");
            execute("BEGIN IMMEDIATE");
            if (number("PRAGMA user_version") != version) {
                for (String table : TABLES) {
                    execute("DROP TABLE IF EXISTS " + table.substring(0, table.indexOf(' ')));
                    execute("CREATE TABLE " + table);
                }
                execute("PRAGMA user_version = " + version);
            }
            execute("COMMIT");
        }
    }

    /** Makes what has been written last, and goes on in a new transaction. */
    void commit() throws SQLException {
        execute("COMMIT");
        execute("BEGIN");
    }

    void update(String sql, Object... values) throws SQLException {
        statement(sql, values).executeUpdate();
    }

    void query(String sql, Row each, Object... values) throws SQLException {
        try (ResultSet rows = statement(sql, values).executeQuery()) {
            while (rows.next()) {
                each.read(rows);
            }
        }
    }

    /** The first column of the last row, or 0 if there is none. */
    long number(String sql, Object... values) throws SQLException {
        long[] found = {0};
        query(sql, row -> found[0] = row.getLong(1), values);
        return found[0];
    }

    /** A value for {@code IN (SELECT value FROM json_each(?))}, which takes a list of any length. */
    static String list(Collection<Integer> ids) {
        return new ArrayList<>(ids).toString();
    }

    private void execute(String sql) throws SQLException {
        try (java.sql.Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private PreparedStatement statement(String sql, Object... values) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
