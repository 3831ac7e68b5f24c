export const EXAMPLES = {
  en: `Coral reefs under heat stress

Marine heatwaves are the main cause of coral bleaching on tropical reefs. When water temperature stays high for several weeks, corals expel the symbiotic algae that feed them, and the white skeleton shows through. Repeated coral bleaching leaves reefs little time for recovery, and coastal fisheries decline with them.

Marine biologists now breed heat-tolerant corals in underwater nurseries and inoculate young colonies with hardier algae. Satellite monitoring of water temperature gives park managers an early warning of marine heatwaves. Yet reef restoration only buys time: without lower carbon emissions, most coral reefs face severe heat stress every summer.`,
  fr: `Le vélo électrique gagne les centres-villes

Les pistes cyclables se multiplient dans les grandes villes françaises. Le vélo électrique attire de nouveaux usagers, qui délaissent la voiture individuelle pour leurs trajets quotidiens. Les aides publiques ont fait baisser son prix, et la pollution atmosphérique recule dans les quartiers centraux.

La sécurité routière reste pourtant le premier frein. Les associations réclament des pistes cyclables protégées, des carrefours plus sûrs et un stationnement sécurisé près des gares. Les élus promettent de relier le réseau cyclable aux transports collectifs, afin que le vélo électrique profite aussi aux communes rurales.`,
  de: `Hamburg baut die Fernwärme aus

Die Stadt Hamburg will ihr Wärmenetz ohne Kohle betreiben. Große Wärmepumpen an der Elbe sollen dem Flusswasser Energie entziehen, und die Abwärme der Industrie soll Tausende Wohnungen heizen. Die Ingenieurin Katrin Albers leitet den Umbau für die Stadtwerke.

Fernwärme lohnt sich vor allem in dicht bebauten Vierteln, sagt Albers. Am Stadtrand bleiben private Wärmepumpen die bessere Wahl. Mietervereine fürchten jedoch steigende Heizkosten und verlangen, dass das Bundeskartellamt die Preise für Fernwärme prüft.`,
};
