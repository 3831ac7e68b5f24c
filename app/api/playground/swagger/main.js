// Starts Swagger UI, teaches it JSON Lines, and has it follow the system's colours.

// Swagger UI takes any type with "json" in its name for one value. It would show and download a
// batch job's results under "can't parse JSON".
const JsonLines = () => ({
  wrapComponents: {
    responseBody: (Original, { React, getComponent }) => (properties) => {
      if (!String(properties.contentType).includes("ndjson")) return React.createElement(Original, properties);
      const look = { downloadable: true, canCopy: true, fileName: "results.jsonl" };
      return React.createElement(getComponent("HighlightCode", true), look, properties.content);
    },
  },
});

const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.onchange = () => document.documentElement.classList.toggle("dark-mode", darkness.matches);
darkness.onchange();

const domNode = document.getElementById("swagger-ui");
SwaggerUIBundle({
  domNode,
  url: domNode.dataset.specification,
  plugins: [JsonLines],
  deepLinking: true,
  validatorUrl: null,
  defaultModelsExpandDepth: 0,
  defaultModelExpandDepth: 4,
});
