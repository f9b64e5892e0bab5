package dev.plyboard.engine.compiler;

import dev.plyboard.api.Game;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** The classes of an author's or a student's that are games. */
public final class GameClasses {
    private GameClasses() {}

    /** Whether a class is a whole game at the top of its file. This runs none of its code. */
    public static boolean isGame(Class<?> type) {
        return Game.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && type.getEnclosingClass() == null;
    }

    /** A game from its constructor without arguments, which need not be public. */
    public static Game<?, ?> make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return (Game<?, ?>) constructor.newInstance();
    }
}
