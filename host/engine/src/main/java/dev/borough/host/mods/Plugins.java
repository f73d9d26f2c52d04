package dev.borough.host.mods;

import static java.util.Objects.requireNonNull;

import dev.borough.api.Mod;
import dev.borough.api.ModContext;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.link.ModLog;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.AbstractPluginManager;
import org.pf4j.DefaultExtensionFactory;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.DefaultVersionManager;
import org.pf4j.ExtensionFactory;
import org.pf4j.ExtensionFinder;
import org.pf4j.ExtensionWrapper;
import org.pf4j.Plugin;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginFactory;
import org.pf4j.PluginLoader;
import org.pf4j.PluginRepository;
import org.pf4j.PluginState;
import org.pf4j.PluginStatusProvider;
import org.pf4j.PluginWrapper;
import org.pf4j.VersionManager;

/**
 * One city's mods as PF4J plugins. PF4J owns their class loaders and life cycle. Every part of it that would look at the
 * disk, or decide an order, is replaced by what the {@link Roster} has already settled.
 */
public final class Plugins implements AutoCloseable {
    private final Map<Path, Candidate> mods = new LinkedHashMap<>();
    private final Manager manager;
    private final Map<Candidate, ModClassLoader> loaders = new HashMap<>();
    private final Consumer<String> log;
    private @Nullable Consumer<Candidate> starter;

    /** Gives each mod a fresh class loader. No mod's code runs. */
    public Plugins(List<Candidate> inLoadOrder, Consumer<String> log) {
        this.log = log;
        inLoadOrder.forEach(mod -> mods.put(mod.path, mod));
        manager = new Manager();
        manager.loadPlugins();
        inLoadOrder.parallelStream().forEach(this::preload);
    }

    /** Defining classes is much of a start, and runs no mod's code, so all cores share it. */
    private void preload(Candidate mod) {
        try {
            Stream.concat(Stream.ofNullable(mod.main()), mod.checked().components().stream())
                    .forEach(name -> classOf(mod, name));
        } catch (RuntimeException | LinkageError e) {
            // It comes again where the class is needed, and is reported there.
        }
    }

    /** One of a mod's classes, not yet initialised. */
    public Class<?> classOf(Candidate mod, String name) {
        try {
            return Class.forName(name, false, manager.getPluginClassLoader(mod.id()));
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("there is no class " + name, e);
        }
    }

    public ModLog logOf(Candidate mod) {
        return requireNonNull(loaders.get(mod)).log;
    }

    /** Sets each mod up, in order, except those that need one that failed. Returns the failures. */
    public List<ModFault> start(Guard guard, Function<Candidate, ModContext> contexts) {
        starter = mod -> setUp(mod, guard, contexts);
        manager.startPlugins();
        // A class loader, which can reach this, outlives its city until a full garbage collection.
        starter = null;
        List<ModFault> faults = new ArrayList<>();
        for (PluginWrapper plugin : manager.getResolvedPlugins()) {
            Throwable failure = plugin.getFailedException();
            if (failure != null && !(failure instanceof Unmet))
                faults.add(Guard.fault(plugin.getPluginId(), "in set-up", failure));
        }
        return faults;
    }

    @Override
    public void close() {
        manager.stopPlugins();
        mods.values().forEach(mod -> logOf(mod).flush());
    }

    private void setUp(Candidate mod, Guard guard, Function<Candidate, ModContext> contexts) {
        for (String need : mod.manifest().depends().keySet()) {
            if (manager.getPlugin(need).getPluginState() != PluginState.STARTED) throw new Unmet();
        }
        ModContext context = contexts.apply(mod);
        String main = mod.main();
        if (main == null) return;
        guard.run(mod.id(), "in set-up", () -> {
            Class<?> type = classOf(mod, main);
            if (!Mod.class.isAssignableFrom(type)
                    || !Modifier.isPublic(type.getModifiers())
                    || Stream.of(type.getConstructors())
                            .noneMatch(constructor -> constructor.getParameterCount() == 0)) {
                throw new IllegalArgumentException(
                        main + " must be public, implement Mod and have a public constructor that takes nothing");
            }
            Guard.construct(type.asSubclass(Mod.class)).setUp(context);
        });
    }

    private Candidate at(Path path) {
        return requireNonNull(mods.get(path));
    }

    /** A plugin did not start because one that it needs did not. */
    private static final class Unmet extends RuntimeException {}

    private final class Manager extends AbstractPluginManager {
        Manager() {
            super(Path.of(""));
        }

        @Override
        protected PluginRepository createPluginRepository() {
            return new PluginRepository() {
                @Override
                public List<Path> getPluginPaths() {
                    return List.copyOf(mods.keySet());
                }

                @Override
                public boolean deletePluginPath(Path path) {
                    return false;
                }
            };
        }

        @Override
        protected PluginDescriptorFinder createPluginDescriptorFinder() {
            return new PluginDescriptorFinder() {
                @Override
                public boolean isApplicable(Path path) {
                    return true;
                }

                @Override
                public PluginDescriptor find(Path path) {
                    return new DefaultPluginDescriptor(
                            at(path).id(), "", Plugin.class.getName(), at(path).version(), "*", "", "");
                }
            };
        }

        @Override
        protected PluginLoader createPluginLoader() {
            return new PluginLoader() {
                @Override
                public boolean isApplicable(Path path) {
                    return true;
                }

                @Override
                public ClassLoader loadPlugin(Path path, PluginDescriptor descriptor) {
                    return loaders.computeIfAbsent(
                            at(path), mod -> new ModClassLoader(mod, log, Manager.this::getPluginClassLoader));
                }
            };
        }

        @Override
        protected PluginFactory createPluginFactory() {
            return plugin -> new Plugin() {
                @Override
                public void start() {
                    requireNonNull(starter).accept(at(plugin.getPluginPath()));
                }
            };
        }

        @Override
        protected void resolvePlugins() {
            unresolvedPlugins.forEach(plugin -> plugin.setPluginState(PluginState.RESOLVED));
            resolvedPlugins.addAll(unresolvedPlugins);
            unresolvedPlugins.clear();
        }

        @Override
        protected PluginStatusProvider createPluginStatusProvider() {
            return new PluginStatusProvider() {
                @Override
                public boolean isPluginDisabled(String id) {
                    return false;
                }

                @Override
                public void disablePlugin(String id) {}

                @Override
                public void enablePlugin(String id) {}
            };
        }

        /** Mods register through their context, so there are no extensions to look for. */
        @Override
        @SuppressWarnings("rawtypes")
        protected ExtensionFinder createExtensionFinder() {
            return new ExtensionFinder() {
                @Override
                public <T> List<ExtensionWrapper<T>> find(Class<T> type) {
                    return List.of();
                }

                @Override
                public <T> List<ExtensionWrapper<T>> find(Class<T> type, String id) {
                    return List.of();
                }

                @Override
                public List<ExtensionWrapper> find(String id) {
                    return List.of();
                }

                @Override
                public Set<String> findClassNames(String id) {
                    return Set.of();
                }
            };
        }

        @Override
        protected ExtensionFactory createExtensionFactory() {
            return new DefaultExtensionFactory();
        }

        @Override
        protected VersionManager createVersionManager() {
            return new DefaultVersionManager();
        }
    }
}
