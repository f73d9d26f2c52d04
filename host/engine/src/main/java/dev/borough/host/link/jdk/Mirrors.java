package dev.borough.host.link.jdk;

import dev.borough.host.link.Tenant;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.MissingResourceException;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Reflection for libraries. It finds the classes that the mod could have named, the constructors of its own classes and
 * its own files, all of which are checked or harmless. It finds no method, field, service or bundle.
 */
@SuppressWarnings("DoNotCallSuggester") // Rewritten code calls them.
public final class Mirrors {
    private Mirrors() {}

    public static Class<?> forName(String name, Tenant caller) throws ClassNotFoundException {
        Class<?> type = forName(name, false, caller, caller);
        return type.getClassLoader() instanceof Tenant ? Class.forName(name, true, caller) : type;
    }

    public static Class<?> forName(String name, boolean initialise, @Nullable ClassLoader loader, Tenant caller)
            throws ClassNotFoundException {
        String element = name.replaceFirst("^\\[+L(.*);$", "$1");
        if (!element.startsWith("[") && !caller.mayFind(element.replace('.', '/')))
            throw new ClassNotFoundException(name);
        return Class.forName(name, false, caller);
    }

    public static Class<?> loadClass(@Nullable ClassLoader loader, String name, Tenant caller)
            throws ClassNotFoundException {
        return forName(name, false, loader, caller);
    }

    public static ClassLoader loader(Tenant caller) {
        return caller;
    }

    public static ClassLoader loader(Object classOrThread, Tenant caller) {
        return caller;
    }

    public static Constructor<?> getConstructor(Class<?> type, Class<?>[] parameters, Tenant caller)
            throws NoSuchMethodException {
        return own(type, caller).getConstructor(parameters);
    }

    public static Constructor<?> getDeclaredConstructor(Class<?> type, Class<?>[] parameters, Tenant caller)
            throws NoSuchMethodException {
        return own(type, caller).getDeclaredConstructor(parameters);
    }

    public static Object newInstance(Class<?> type, Tenant caller) throws ReflectiveOperationException {
        Constructor<?> constructor = own(type, caller).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Class<?> own(Class<?> type, Tenant caller) throws NoSuchMethodException {
        if (type.getClassLoader() != caller) throw new NoSuchMethodException(type.getName() + ".<init>");
        return type;
    }

    public static Object noMethod(Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        throw new NoSuchMethodException(type.getName() + "." + name);
    }

    public static Object noField(Class<?> type, String name) throws NoSuchFieldException {
        throw new NoSuchFieldException(name);
    }

    public static Object noBundle(Object... arguments) {
        throw new MissingResourceException("mods have no resource bundles", String.valueOf(arguments[0]), "");
    }

    /** Nothing provides this class. */
    public static ServiceLoader<?> noServices(Object... arguments) {
        return ServiceLoader.load(Mirrors.class, ClassLoader.getPlatformClassLoader());
    }

    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name, Tenant caller) {
        String folder =
                type.getPackageName().isEmpty() ? "" : type.getPackageName().replace('.', '/') + "/";
        return open(caller, name.startsWith("/") ? name.substring(1) : folder + name, caller);
    }

    /** A stream is handed its own copy, since {@code transferTo} would show the mod the array. */
    public static @Nullable InputStream open(@Nullable ClassLoader loader, String path, Tenant caller) {
        byte[] file = caller.file(path);
        return file == null ? null : new ByteArrayInputStream(file.clone());
    }
}
