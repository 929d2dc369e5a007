// The build makes one file of this and all the pages' modules, because each request costs more than a
// module takes to read. A module still runs only on a page that names or imports it.

for (const script of document.querySelectorAll("script[data-module]"))
  import(`../static/${script.getAttribute("data-module")}.js`).catch(reportError);
