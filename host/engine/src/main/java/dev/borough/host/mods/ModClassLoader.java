package dev.borough.host.mods;

import dev.borough.host.checker.Checked;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.link.Tenant;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Defines one mod's classes, from the checker's bytes and nothing else. Besides its own classes
 * it gives only the JDK's, the API's and those of declared dependencies.
 */
final class ModClassLoader extends Tenant {
    static {
        registerAsParallelCapable();
    }

    private final Map<String, byte[]> files;
    private final Checked checked;
    private final Function<String, @Nullable ClassLoader> loaders;

    ModClassLoader(Candidate mod, Consumer<String> log, Function<String, @Nullable ClassLoader> loaders) {
        super(mod.id(), log);
        files = mod.file.entries();
        checked = mod.checked();
        this.loaders = loaders;
    }

    @Override
    public byte @Nullable [] file(String path) {
        return files.get(path);
    }

    @Override
    public boolean mayFind(String className) {
        return checked.judge().mayName(className);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String path = name.replace('.', '/');
        byte[] bytes = checked.classes().rewritten(path);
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
