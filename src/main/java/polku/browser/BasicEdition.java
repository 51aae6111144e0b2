package polku.browser;

import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import polku.engine.base.InputError;
import polku.engine.base.Location;
import polku.engine.catalogue.Edition;

/**
 * Runs in the compiler, and makes the basic {@link Edition}: every method for meshes and crowds
 * only throws, so that nothing behind it is reached and all of that is left out.
 */
public final class BasicEdition implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    boolean isEdition = type.getName().equals(Edition.class.getName());
    if (!isEdition && !type.getName().matches("polku\\.engine\\.(mesh|crowd)\\..*")) {
      return;
    }
    for (MethodHolder method : List.copyOf(type.getMethods())) {
      if (method.getName().equals("<clinit>")) {
        type.removeMethod(method);
      } else if (method.getProgram() != null) {
        ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
        if (isEdition && method.getName().equals("hasMeshes")) {
          body.constant(0).returnValue();
        } else {
          body.construct(
                  InputError.class.getName(),
                  body.getField(Location.class, "NOWHERE", Location.class),
                  body.constant("scene.needs-meshes"),
                  body.constructArray(Object.class, 0))
              .raise();
        }
      }
    }
  }
}
