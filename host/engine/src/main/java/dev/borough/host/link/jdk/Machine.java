package dev.borough.host.link.jdk;

import dev.borough.host.link.Lane;
import dev.borough.host.link.Tenant;
import java.io.PrintStream;
import java.security.PrivilegedAction;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;

/** The machine that mods see: one processor, one thread, UTC, a few fixed properties, and their log for output. */
public final class Machine {
    private static final Map<String, String> PROPERTIES = Map.of(
            "java.version", "17",
            "java.specification.version", "17",
            "java.vm.name", "Borough",
            "os.name", "Borough",
            "file.encoding", "UTF-8",
            "file.separator", "/",
            "path.separator", ":",
            "line.separator", "\n",
            "joml.nounsafe", "true");

    private static final Declarers PRINTERS = new Declarers("printStackTrace", void.class);

    private Machine() {}

    public static @Nullable String getProperty(String name) {
        return PROPERTIES.get(name);
    }

    public static String getProperty(String name, String orElse) {
        return PROPERTIES.getOrDefault(name, orElse);
    }

    public static Properties getProperties() {
        Properties copy = new Properties();
        copy.putAll(new TreeMap<>(PROPERTIES));
        return copy;
    }

    public static boolean getBoolean(String name) {
        return Boolean.parseBoolean(getProperty(name));
    }

    /** No property is a number, so this is the default, if the caller gave one. */
    public static @Nullable Object number(Object... nameAndDefault) {
        return nameAndDefault.length > 1 ? nameAndDefault[1] : null;
    }

    public static @Nullable Object nothing(Object... arguments) {
        return null;
    }

    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    public static Object doPrivileged(PrivilegedAction<?> action) {
        return action.run();
    }

    public static Thread currentThread(Tenant caller) {
        return caller.thread();
    }

    /** This method's own frame comes first, where callers expect the JDK's. */
    public static StackTraceElement[] getStackTrace(Thread thread) {
        return new Throwable().getStackTrace();
    }

    public static boolean interrupted() {
        return false;
    }

    public static ZoneId systemDefault() {
        return ZoneOffset.UTC;
    }

    public static TimeZone getDefault() {
        return TimeZone.getTimeZone(systemDefault());
    }

    /** For a library that seeds a generator from the clock. */
    public static long seed() {
        return Lane.current().nextNumber();
    }

    public static PrintStream out(Tenant caller) {
        return caller.log.stream();
    }

    /** The receiver may come as one of the mod's own interfaces. */
    public static void printStackTrace(Object thrown, Tenant caller) {
        if (PRINTERS.isOverridden(thrown)) ((Throwable) thrown).printStackTrace();
        else superPrintStackTrace(thrown, caller);
    }

    public static void superPrintStackTrace(Object thrown, Tenant caller) {
        ((Throwable) thrown).printStackTrace(out(caller));
    }

    /** For a static initialiser, which runs whenever its class happens to be needed first. */
    public static long fixedSeed() {
        return 0;
    }

    public static Logger getLogger(String name, Tenant caller) {
        return new Logger(name, null) {
            @Override
            public void log(LogRecord record) {
                caller.log.write(new SimpleFormatter().formatMessage(record));
            }
        };
    }
}
