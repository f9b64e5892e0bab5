Plyboard bundles these libraries, unchanged. Each is under its own licence, or any one of several.
The folders beside this file hold the licence texts and notices that the libraries ship.
Their sources are published with them, under the coordinates given here.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}<#if library.url??>  ${library.url}</#if>
<#list library.licenses as licence>
    ${licence.name}<#if licence.url??>  ${licence.url}</#if>
</#list>
</#list>
