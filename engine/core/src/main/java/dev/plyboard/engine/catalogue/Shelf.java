package dev.plyboard.engine.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The games that are installed but not loaded until they are asked for, so that they cost a command nothing. They are
 * listed in the resource {@value #INDEX}, a line each: the class, id, title, summary and any record format, with bars between.
 */
final class Shelf {
    static final String INDEX = "META-INF/plyboard/shelf.txt";

    private final ClassLoader loader;
    private final List<Catalogue.Listing> listings = new ArrayList<>();
    private final Map<String, String> classNames = new HashMap<>();
    private final Map<String, String> formats = new LinkedHashMap<>();
    private final Map<String, Game<?, ?>> loaded = new ConcurrentHashMap<>();

    /** An empty shelf. */
    Shelf() {
        loader = ClassLoader.getPlatformClassLoader();
    }

    Shelf(ClassLoader loader) {
        this.loader = loader;
        String text = new String(PackedFiles.find(loader, INDEX).orElse(new byte[0]), UTF_8);
        for (String line : text.split("\n")) {
            String[] fields = line.split("\\|");
            if (fields.length >= 4 && !line.startsWith("#")) {
                listings.add(new Catalogue.Listing(fields[1].strip(), fields[2].strip(), fields[3].strip()));
                classNames.put(fields[1].strip(), fields[0].strip());
                if (fields.length > 4) {
                    formats.put(fields[1].strip(), fields[4].strip());
                }
            }
        }
    }

    List<Catalogue.Listing> listings() {
        return listings;
    }

    /** The record format of each game that has one, by the game's id. */
    Map<String, String> formats() {
        return formats;
    }

    Optional<Game<?, ?>> find(String id) {
        return Optional.ofNullable(classNames.get(id)).map(name -> loaded.computeIfAbsent(name, this::load));
    }

    private Game<?, ?> load(String className) {
        try {
            return (Game<?, ?>) loader.loadClass(className).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the shelf's game " + className + " cannot be loaded", e);
        }
    }
}
