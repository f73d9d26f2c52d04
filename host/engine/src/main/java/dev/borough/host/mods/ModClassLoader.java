package dev.borough.host.mods;

import dev.borough.host.checker.Checked;
import dev.borough.host.checker.Platform;
import dev.borough.host.link.Guard;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Defines one mod's classes, from the checker's bytes and nothing else. It has no parent to ask: besides its own classes
 * it gives only the JDK's, the API's and those of declared dependencies.
 */
final class ModClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Checked checked;
    private final Function<String, @Nullable ClassLoader> loaders;

    ModClassLoader(String mod, Checked checked, Function<String, @Nullable ClassLoader> loaders) {
        super(Guard.LOADER_PREFIX + mod, null);
        this.checked = checked;
        this.loaders = loaders;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String path = name.replace('.', '/');
        byte[] bytes = checked.classes().get(path);
        if (bytes != null) {
            synchronized (getClassLoadingLock(name)) {
                Class<?> defined = findLoadedClass(name);
                return defined != null ? defined : defineClass(name, bytes, 0, bytes.length);
            }
        }
        Class<?> shared = Platform.find(path);
        if (shared != null) return shared;
        return checked.scope()
                .providerOf(path)
                .map(loaders)
                .orElseThrow(() -> new ClassNotFoundException(name))
                .loadClass(name);
    }
}
