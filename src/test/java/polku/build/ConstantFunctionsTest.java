package polku.build;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ConstantFunctionsTest {
  @Test
  void onlyFunctionsThatAreNeverReplacedBecomeConstant() {
    assertThat(
            ConstantFunctions.rewrite(
                "let n=0,A=a=>{let b=\",B=\";n=a;},B=(a,b)=>a,Init=()=>{Init=B;};\nlet C=()=>1;export{C};"))
        .isEqualTo(
            "let n=0;const A=a=>{let b=\",B=\";n=a;},B=(a,b)=>a;let Init=()=>{Init=B;};\nconst C=()=>1;export{C};");
  }
}
